#include "lobby.hpp"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <unistd.h>

#include <spinneret/words.hpp>

namespace spn::test {

void save_as_party(const Home& home, const World& world) {
  const std::span<const uint8_t> snapshot = world.snapshot();
  home.write("data/spinneret/parties/saves/party.save",
             std::string(snapshot.begin(), snapshot.end()));
}

namespace {

// A Peer has no pulse.
Words patient(const Words& options) {
  return among(options, "--silence-limit") ? options : options + Words{"--silence-limit", "86400"};
}

}  // namespace

Served::Served(const Home& home, const Words& options, const Packs& packs, const Words& launcher)
    : tool(game(packs)),
      process(
          {launcher + Words{game_program, "serve", "--listen", "127.0.0.1:0"} + patient(options),
           home.environment(), 200}) {
  if (!process.await("THIS-MACHINE")) throw Failure("the server did not start: " + process.text());
  const std::string said = process.text();
  port = static_cast<uint16_t>(std::stoi(said.substr(said.find("127.0.0.1:") + 10)));
  code = said.substr(said.find("--code ") + 7, 12);
}

Peer::Peer(const Served& server)
    : server_(server), socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const sockaddr_in where{AF_INET, htons(server.port), {htonl(INADDR_LOOPBACK)}};
  const int on = 1;
  setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  if (connect(socket_, reinterpret_cast<const sockaddr*>(&where), sizeof where) != 0)
    throw Failure("cannot connect");
}

Peer::Peer(const Served& server, const std::string& name, const std::string& key) : Peer(server) {
  send(hello(name, key));
  await([&] { return view().has_hero || !farewell.empty(); });
}

Peer::~Peer() { close(socket_); }

net::Hello Peer::hello(const std::string& name, const std::string& key) const {
  return {server_.code, server_.names.fingerprint(), name, key, "", wants_briefings};
}

void Peer::send_bytes(std::string_view bytes) const {
  for (ssize_t sent = 0; sent >= 0 && !bytes.empty();
       bytes.remove_prefix(static_cast<size_t>(std::max<ssize_t>(sent, 0)))) {
    sent = ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
  }
}

bool Peer::await(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + Terminal::patience;
  std::string chunk(1 << 16, ' ');
  while (!condition()) {
    if (const auto letter = inbox_.take(net::largest_from_server)) {
      read(letters.emplace_back(*letter));
      continue;
    }
    if (closed_ || std::chrono::steady_clock::now() > deadline) return false;
    pollfd source{socket_, POLLIN, 0};
    if (poll(&source, 1, 100) <= 0) continue;
    const ssize_t size = recv(socket_, chunk.data(), chunk.size(), 0);
    closed_ = size <= 0;
    if (!closed_) inbox_.add({chunk.data(), static_cast<size_t>(size)});
  }
  return true;
}

void Peer::skim() {
  std::array<char, 1 << 14> chunk{};
  while (recv(socket_, chunk.data(), chunk.size(), MSG_DONTWAIT) > 0) letters.clear();
}

void Peer::read(const net::Inbox::RawMessage& letter) {
  using net::decode;
  using net::Kind;
  const net::RowNames& names = server_.names;
  if (letter.kind == Kind::update)
    mirror_.apply(names, decode<net::Update>(names, letter.body).change);
  if (letter.kind == Kind::party) party = decode<net::PartyNews>(names, letter.body);
  if (letter.kind == Kind::speech)
    speeches.push_back(decode<net::Speech>(names, letter.body).words);
  if (letter.kind == Kind::farewell) farewell = decode<net::Farewell>(names, letter.body).reason;
  if (letter.kind == Kind::reply) receipt_ = decode<net::Receipt>(names, letter.body);
  if (letter.kind == Kind::course_end) course_end_ = decode<net::CourseEnd>(names, letter.body);
  if (letter.kind == Kind::answer) answered_ = true;
}

std::string Peer::order(const char* action, Point target, int32_t slot) {
  return give({{server_.tool.row("actions", action), target, slot}});
}

net::SentCommand Peer::intend(const char* action, Point target, int32_t slot) {
  const Command command{server_.tool.row("actions", action), target, slot};
  return {command, "", net::premise_of(view(), command)};
}

std::string Peer::give(const net::SentCommand& orders) {
  receipt_.reset();
  send(orders);
  await([&] { return receipt_.has_value(); });
  if (!receipt_) return "no reply: " + farewell;
  return receipt_->accepted ? "" : std::string(server_.tool.id_of(receipt_->refusal));
}

net::CourseEnd Peer::follow(const net::SentCourse& course) {
  course_end_.reset();
  send(course);
  await([&] { return course_end_.has_value(); });
  return course_end_.value_or(net::CourseEnd{.given = -1});
}

void Peer::ask(spn_topic topic, const Command& command) {
  answered_ = false;
  send(net::Query{topic, {command}});
  await([&] { return answered_; });
}

}  // namespace spn::test
