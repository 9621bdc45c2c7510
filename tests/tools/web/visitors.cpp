#include "visitors.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <utility>

namespace spn::test {

WebServer::WebServer(const Home& home, const Words& options)
    : terminal(
          {Words{game_program, "web", "--listen=127.0.0.1:0"} + options, home.environment(), 200}) {
  if (!terminal.await("Ctrl-C")) throw Failure("the server did not start: " + terminal.text());
  const std::string& said = terminal.output();
  port = static_cast<uint16_t>(std::stoi(said.substr(said.find("127.0.0.1:") + 10)));
  const size_t start = said.find('/', said.find("://") + 3);
  path = said.substr(start, said.find_first_of("\r\n", start) - start);
}

WebServer::~WebServer() {
  if (!terminal.await_exit(0ms)) terminal.signal(SIGTERM);
  terminal.await_exit();
}

std::vector<pid_t> WebServer::children() const {
  std::ifstream list(fmt::format("/proc/{0}/task/{0}/children", terminal.pid()));
  std::vector<pid_t> ids;
  for (pid_t id = 0; list >> id;) ids.push_back(id);
  return ids;
}

std::string WebServer::upgrade(const std::string& headers) const {
  return fmt::format(
      "GET {}socket HTTP/1.1\r\n{}Upgrade: websocket\r\nConnection: Upgrade\r\n"
      "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n",
      path, headers.empty() ? fmt::format("Host: {0}\r\nOrigin: http://{0}\r\n", host()) : headers);
}

namespace {

// Leaves what follows it to be read.
std::string head_of_response(TcpClient& client, const std::string& request) {
  client.send_bytes(request);
  const auto deadline = std::chrono::steady_clock::now() + Terminal::patience;
  while (client.received.find("\r\n\r\n") == std::string::npos && client.receive(100) &&
         std::chrono::steady_clock::now() < deadline) {
  }
  std::string head = client.received.substr(0, client.received.find("\r\n\r\n"));
  client.received.erase(0, head.size() + 4);
  return head;
}

}  // namespace

std::string WebServer::respond_to(const std::string& request) const {
  TcpClient client(port);
  return head_of_response(client, request);
}

std::string socket_frame(std::string_view payload, uint8_t opcode) {
  constexpr size_t two_bytes_follow = 126;
  std::string frame{static_cast<char>(0x80 | opcode),
                    static_cast<char>(0x80 | std::min(payload.size(), two_bytes_follow))};
  if (payload.size() >= two_bytes_follow)
    frame += {static_cast<char>(payload.size() >> 8U), static_cast<char>(payload.size())};
  return frame.append(4, '\0').append(payload);  // A mask of zeroes changes nothing.
}

TcpClient::TcpClient(uint16_t port) : descriptor_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const int on = 1;
  setsockopt(descriptor_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  const int little = 16 << 10;  // So that one that stops reading is soon full.
  setsockopt(descriptor_, SOL_SOCKET, SO_RCVBUF, &little, sizeof little);
  const sockaddr_in where{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  if (connect(descriptor_, reinterpret_cast<const sockaddr*>(&where), sizeof where) != 0)
    throw Failure("cannot connect");
}

TcpClient::~TcpClient() { close(descriptor_); }

size_t TcpClient::send_bytes(std::string_view bytes) const {
  const ssize_t count = send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
  return count < 0 ? 0 : static_cast<size_t>(count);
}

bool TcpClient::receive(int milliseconds) {
  if (pollfd source{descriptor_, POLLIN, 0}; poll(&source, 1, milliseconds) <= 0) return true;
  std::array<char, 1 << 16> bytes;
  const ssize_t count = recv(descriptor_, bytes.data(), bytes.size(), 0);
  if (count > 0) received.append(bytes.data(), static_cast<size_t>(count));
  return count > 0;
}

Visitor::Visitor(const WebServer& server, const std::optional<Opening>& opening,
                 const std::string& headers)
    : TcpClient(server.port) {
  const std::string head = head_of_response(*this, server.upgrade(headers));
  if (!head.starts_with("HTTP/1.1 101")) throw Failure(head);
  if (!opening) return;
  say(fmt::format(
      R"({{"want":"{0}","secret":"{1:032x}","name":"Guest {1}","id":"{2}","columns":{3},"rows":{4}}})",
      opening->want, opening->who, opening->id, opening->size.x, opening->size.y));
}

void Visitor::type(std::string_view keys) const {
  for (const char key : keys) press(key);
}

void Visitor::begin_run() {
  sees("New run");
  type("nb");
  sees("Turn 0");
}

bool Visitor::take_in(int milliseconds) {
  is_closed_ = is_closed_ || !receive(milliseconds);
  while (take_frame()) {
  }
  return !is_closed_;
}

bool Visitor::take_frame() {
  if (received.size() < 2) return false;
  const auto byte = [this](size_t place) -> size_t {
    return static_cast<uint8_t>(received[place]);
  };
  size_t size = byte(1);
  const size_t start = size == 127 ? 10 : size == 126 ? 4 : 2;
  if (received.size() < start) return false;
  if (start > 2) size = 0;
  for (size_t place = 2; place < start; ++place) size = size << 8U | byte(place);
  if (received.size() < start + size) return false;

  const std::string_view payload = std::string_view(received).substr(start, size);
  const size_t opcode = byte(0) & 0xFU;
  if (opcode == 1) messages.append(payload).append("\n");
  if (opcode == 2) picture.apply(wire::decode<web::Repaint>(web::no_rows, payload));
  if (opcode == 2) bytes_painted += size;
  if (opcode == 8) is_closed_ = true;
  if (opcode == 9) send_bytes(socket_frame(payload, 10));
  received.erase(0, start + size);
  return true;
}

void Visitor::await(const std::function<bool()>& condition, std::string_view what) {
  const auto deadline = std::chrono::steady_clock::now() + 3 * Terminal::patience;
  while (!condition()) {
    if (is_closed_ || std::chrono::steady_clock::now() > deadline)
      throw Failure(fmt::format("{} never came:\n{}\n{}", what, screen(), messages));
    take_in(20);
  }
}

void Visitor::sees(std::string_view words) {
  await([&] { return screen().find(words) != std::string::npos; }, words);
}

std::string Visitor::hears(std::string_view words) {
  await([&] { return messages.find(words) != std::string::npos; }, words);
  const size_t end = messages.find(words) + words.size();
  return std::exchange(messages, "").substr(end);
}

void Visitor::await_closing() {
  await([this] { return is_closed_; }, "the end");
}

std::string Visitor::screen() const {
  std::string text;
  for (int32_t column = 0; const web::Spot& spot : picture.spots()) {
    utf8::append(text, spot.glyph);
    if (++column % picture.size().x == 0) text += '\n';
  }
  return text;
}

}  // namespace spn::test
