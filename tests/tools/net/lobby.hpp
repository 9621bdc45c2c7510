// A real server on loopback, and clients of it that can send whatever they like.
#pragma once

#include <functional>

#include "net/protocol.hpp"
#include "support/game.hpp"
#include "support/program.hpp"
#include "support/terminal.hpp"
#include "wire/view_decoder.hpp"

namespace spn::test {

// Makes it the save that `serve` resumes.
void save_as_party(const Home& home, const World& world);

struct Served {
  // Any packs must be named in `options` too. `launcher` goes before the game's own command line.
  Served(const Home& home, const Words& options, const Packs& packs = {},
         const Words& launcher = {});

  std::string address() const { return "127.0.0.1:" + std::to_string(port); }
  Words join(const Words& options) const {
    return Words{"join", address(), "--code", code} + options;
  }

  Tool tool;
  net::RowNames names{tool};
  Terminal process;
  uint16_t port = 0;
  std::string code;
};

class Peer {
 public:
  explicit Peer(const Served& server);  // Only connects.
  // Joins too, and waits to be let in or turned away. With no name it watches.
  Peer(const Served& server, const std::string& name, const std::string& key = "key");
  Peer(const Peer&) = delete;
  Peer& operator=(const Peer&) = delete;
  ~Peer();

  net::Hello hello(const std::string& name, const std::string& key = "key") const;
  // Stops early if the server will take no more.
  void send_bytes(std::string_view bytes) const;
  template <class Message>
  void send(const Message& message) const {
    send_bytes(net::frame(server_.names, message));
  }

  // Reads until it holds. False if the connection ends, or 20 seconds do, first.
  bool await(const std::function<bool()>& condition);
  bool await_closing() {
    return !await([] { return false; }) && closed_;
  }
  void skim();  // Throws away whatever has come.
  // The refusal's id, or "" if it was accepted.
  std::string order(const char* action, Point target = {}, int32_t slot = 0);
  // The same in two halves, with what the command takes for granted.
  net::SentCommand intend(const char* action, Point target = {}, int32_t slot = 0);
  std::string give(const net::SentCommand& orders);
  net::CourseEnd follow(const net::SentCourse& course);
  void ask(spn_topic topic, const Command& command);
  const View& view() { return mirror_.look(0); }

  std::vector<net::Inbox::RawMessage> letters;
  std::vector<std::string> speeches;
  net::PartyNews party;
  std::string farewell;
  bool wants_briefings = false;  // For `hello`.

 private:
  void read(const net::Inbox::RawMessage& letter);

  const Served& server_;
  int socket_;
  bool closed_ = false;
  net::Inbox inbox_;
  wire::ViewDecoder mirror_;
  std::optional<net::Receipt> receipt_;
  std::optional<net::CourseEnd> course_end_;
  bool answered_ = false;
};

}  // namespace spn::test
