// A real `spinneret web`, and visitors that speak to it as the page does, or as no page would.
#pragma once

#include <optional>

#include "support/program.hpp"
#include "support/terminal.hpp"
#include "web/display_packets.hpp"

namespace spn::test {

// Its run is the same short one on every seed, and its class is the only one with 200 health.
inline constexpr auto trial_pack = "--pack=" SPINNERET_SOURCE_DIR "/tests/browser/trial";

class WebServer {
 public:
  explicit WebServer(const Home& home, const Words& options = {});
  WebServer(const WebServer&) = delete;
  WebServer& operator=(const WebServer&) = delete;
  ~WebServer();  // Lets it save, so that nothing writes in the home afterwards.

  std::vector<pid_t> children() const;
  std::string host() const { return "127.0.0.1:" + std::to_string(port); }
  // The head of a request for a socket, with these lines in place of the usual Host and Origin.
  std::string upgrade(const std::string& headers = "") const;
  std::string respond_to(
      const std::string& request) const;  // Its status line and headers, at least.

  Terminal terminal;
  uint16_t port = 0;
  std::string path;  // Of the link that it printed.
};

// A masked WebSocket frame. Opcode 1 is text, and 9 a ping.
std::string socket_frame(std::string_view payload, uint8_t opcode = 1);

class TcpClient {
 public:
  explicit TcpClient(uint16_t port);
  TcpClient(const TcpClient&) = delete;
  TcpClient& operator=(const TcpClient&) = delete;
  ~TcpClient();

  int descriptor() const { return descriptor_; }
  size_t send_bytes(std::string_view bytes) const;  // As many as go without waiting.
  bool receive(int milliseconds);                   // False once it is closed.

  std::string received;

 private:
  int descriptor_;
};

class Visitor : public TcpClient {
 public:
  struct Opening {
    std::string want;
    int32_t who = 1;  // Makes the secret.
    std::string id;
    Point size{110, 30};
  };

  // With no opening, it only opens the socket.
  Visitor(const WebServer& server, const std::optional<Opening>& opening,
          const std::string& headers = "");

  void say(std::string_view json) const { send_bytes(socket_frame(json)); }
  void press(int32_t key) const { say("{\"key\":" + std::to_string(key) + "}"); }
  void type(std::string_view keys) const;
  void begin_run();  // From the title screen, with every default.

  bool take_in(int milliseconds);  // False once the server has closed the socket.
  // These throw, with the screen and the messages, if it never comes.
  void await(const std::function<bool()>& condition, std::string_view what);
  void sees(std::string_view words);
  std::string hears(std::string_view words);  // Returns the rest of the messages, and forgets them.
  void await_closing();

  std::string screen() const;

  web::Picture picture;
  size_t bytes_painted = 0;
  std::string messages;

 private:
  bool take_frame();

  bool is_closed_ = false;
};

}  // namespace spn::test
