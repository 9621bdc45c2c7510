// Who may come in.
#include <gmock/gmock.h>

#include <deque>

#include "visitors.hpp"

namespace spn::test::web_gate {

using testing::HasSubstr;

int status_of(const WebServer& server, const std::string& request) {
  return std::stoi(server.respond_to(request).substr(sizeof "HTTP/1.1"));
}

std::string get(const std::string& path, const std::string& host) {
  return "GET " + path + " HTTP/1.1\r\nHost: " + host + "\r\n\r\n";
}

std::string from(const std::string& host, const std::string& origin) {
  return "Host: " + host + "\r\nOrigin: " + origin + "\r\n";
}

TEST(WebGate, NeedsTheSecretInTheLinkItsOwnNameAndItsOwnPage) {
  const Home home;
  const WebServer server(home);
  const std::string host = server.host();
  EXPECT_THAT(server.respond_to(get(server.path, host)),
              AllOf(HasSubstr("200"), HasSubstr("default-src 'self'")));
  EXPECT_EQ(status_of(server, get(server.path + "main.js?v=2", "localhost:9000")), 200);
  EXPECT_EQ(status_of(server, get(server.path.substr(0, server.path.size() - 1), host)), 308);

  for (const std::string& path :
       Words{"/", "/main.js", "/socket", "/" + std::string(32, '0') + "/"})
    EXPECT_EQ(status_of(server, get(path, host)), 403) << path;
  for (const char* file : {"../pack.json", "%2e%2e/pack.json", "/etc/passwd", "socket"})
    EXPECT_EQ(status_of(server, get(server.path + file, host)), 404) << file;
  for (const char* name :
       {"", "other.example", "127.0.0.1.other.example", "localhost:1@other.example"})
    EXPECT_EQ(status_of(server, get(server.path, name)), 403) << name;
  EXPECT_EQ(status_of(server, "PUT " + server.path + " HTTP/1.1\r\nHost: localhost\r\n\r\n"), 405);

  EXPECT_EQ(status_of(server, server.upgrade()), 101);
  for (const char* origin : {"", "null", "http://other.example", "http://127.0.0.1:1"})
    EXPECT_EQ(status_of(server, server.upgrade(from(host, origin))), 403) << origin;
  EXPECT_EQ(status_of(server, server.upgrade(from("other.example", "http://other.example"))), 403);

  const Exit second = home.run({"web", "--listen=127.0.0.1:0"});
  EXPECT_THAT(second.err, HasSubstr("another server is using"));
}

TEST(WebGate, BehindAProxyItGoesByItsUrlAndLimitsEachAddress) {
  const Home home;
  const WebServer server(home, {"--public", "--url=https://play.example", "--connections=34"});
  EXPECT_EQ(server.path, "/");
  EXPECT_EQ(status_of(server, get("/", "play.example")), 200);
  EXPECT_EQ(status_of(server, server.upgrade(from("play.example", "http://play.example"))), 403);

  // These addresses are only ever words in a header.
  const auto proxied = [](const std::string& addresses) {
    return from("play.example", "https://play.example") + "X-Forwarded-For: " + addresses + "\r\n";
  };
  int32_t starts = 0;
  for (std::string reason; reason.find("Too many games") == std::string::npos; ++starts) {
    ASSERT_LT(starts, 100);
    reason = Visitor(server, {{"party", 1, std::string(32, 'a')}}, proxied("192.0.2.7"))
                 .hears("farewell");
  }
  EXPECT_GT(starts, 30);

  std::deque<Visitor> crowd;
  const Visitor::Opening lobby{"lobby"};
  while (crowd.size() < 32) {
    const std::string neighbour = "2001:db8::" + std::to_string(crowd.size() + 1);
    crowd.emplace_back(server, lobby, proxied(neighbour)).hears("own");
  }
  EXPECT_EQ(status_of(server, server.upgrade(proxied("192.0.2.1, 2001:db8::ff"))), 429);
  crowd.emplace_back(server, lobby, proxied("192.0.2.1")).hears("own");
  crowd.emplace_back(server, lobby).hears("own");
  EXPECT_EQ(status_of(server, server.upgrade()), 503);
}

}  // namespace spn::test::web_gate
