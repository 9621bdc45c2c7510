// For both, each part of the input is a message: its kind, and then its body.
#pragma once

#include <fcntl.h>

#include <csignal>
#include <sstream>
#include <thread>

#include "fuzz/loopback.hpp"
#include "net/protocol.hpp"

namespace spn::fuzz {

// One of no kind that there is goes as it stands, so that the framing is tried too.
inline std::string framed(const std::string& part) {
  if (part.empty() || part[0] < 0) return part.substr(part.empty() ? 0 : 1);
  std::string size;
  for (unsigned shift = 0; shift < 32; shift += 8)
    size += static_cast<char>((part.size() - 1) >> shift);
  return size + part;
}

inline bool is_of(const std::string& part, net::Kind kind) {
  return part.starts_with(static_cast<char>(kind));
}

// The input is all that one client says to a new server.
class ServerTarget : public Target {
 public:
  // What a bot does in the server's world, with questions and talk in between.
  std::optional<std::string> seed(size_t index) override {
    if (index == 9) return std::nullopt;
    if (index == 8) return joined({part_for(net::Request{"secret", net::Request::free, "Ann"})});
    const Row hero_class = tool.rows("classes")[index % tool.rows("classes").size()];
    said_.clear();
    say(net::Hello{.rows = names_.fingerprint(),
                   .name = index == 7 ? "" : "Ann",
                   .key = "key",
                   .hero_class = std::string(tool.id_of(hero_class)),
                   .wants_briefings = index % 4 != 3});
    const World world(tool, 1);
    const Seat seat(tool);
    seat.sit(world);
    seat.link<Runs>().begin(
        {.name = "Ann", .hero_class = hero_class, .start = tool.row("stages", stage)});
    world.on_accepted(*this);
    let_a_bot_play(seat, index % 2 == 0 ? SPN_BOT_EXPLORER : SPN_BOT_RANDOM, 6 + 6 * index);
    say(net::SentCourse{{static_cast<spn_steering>(index % (SPN_STEER_WAY + 1)),
                         {tool.row("actions", "walking:walk")},
                         directions[index],
                         {SPN_ASK_EXPLORE},
                         5},
                        INT32_MAX});
    say(net::Pulse{});
    say(net::Halt{});
    say(net::Speech{"Hello there"});
    say(net::WatchOn{});
    return joined(said_);
  }

  void accepted(int32_t /*seat*/, const Command& command) {
    const net::SentCommand orders{command, command.text};
    say(net::Query{static_cast<spn_topic>(said_.size() / 2 % (SPN_ASK_ABOUT + 1)), orders});
    say(orders);
  }

  void run(std::string_view input) override { converse(split(input)); }

 protected:
  // Returns all that the server said.
  std::string converse(const Parts& messages) {
    std::filesystem::remove_all(home.data(""));
    std::array<int, 2> ends{};
    require(pipe2(ends.data(), O_CLOEXEC) == 0, "cannot make a pipe");
    const Descriptor printed(ends[0]);
    const Descriptor usual_output(dup(STDOUT_FILENO));
    dup2(Descriptor(ends[1]).number(), STDOUT_FILENO);
    // Nothing that a client says is a reason for it to throw.
    std::jthread server([&] {
      game.run("serve", {{"listen", {"127.0.0.1:0"}},
                         {"seed", {"1"}},
                         {"start", {stage}},
                         {"rate", {"1000000"}}});
    });

    std::istringstream invitation(printed.receive());
    std::string word;
    std::string address;
    std::string code;
    while (invitation >> word && word != "--code") address = word;
    invitation >> code;
    Loopback client;
    client.connect(static_cast<uint16_t>(std::stoi(address.substr(address.find(':') + 1))));
    for (const std::string& message : messages) client.send(framed(with_code(message, code)));
    std::string heard = client.part();

    if (printed.receive(0).find("\nThe run is over.") == std::string::npos) raise(SIGHUP);
    server.join();
    dup2(usual_output.number(), STDOUT_FILENO);
    return heard;
  }

 private:
  static constexpr const char* stage = "floor_3";

  template <class Message>
  std::string part_for(const Message& message) const {
    return net::frame(names_, message).substr(net::header_size - 1);
  }

  void say(const auto& message) { said_.push_back(part_for(message)); }

  // Each game has its own join code, which no input could know.
  std::string with_code(const std::string& message, const std::string& code) const try {
    if (!is_of(message, net::Kind::hello)) return message;
    auto hello = wire::decode<net::Hello>(names_, message.substr(1));
    if (hello.code.empty()) hello.code = code;
    return part_for(hello);
  } catch (const wire::Garbled&) {
    return message;
  }

  net::RowNames names_{tool};
  Parts said_;
};

// The input is all that a server says to a client: a person, a watcher or a bot.
class ClientTarget : public ServerTarget {
 public:
  std::optional<std::string> seed(size_t index) override {
    const std::optional<std::string> said = ServerTarget::seed(index);
    if (!said) return std::nullopt;
    net::Inbox inbox;
    inbox.add(converse(split(*said)));
    Parts heard;
    while (true) {
      const auto letter = inbox.take(net::largest_from_server);
      if (!letter) return joined(heard);
      heard.push_back(static_cast<char>(letter->kind) + letter->body);
    }
  }

  void run(std::string_view input) override {
    std::map<std::string, Parts> given{{"address", {address_}}, {"code", {"a"}}, {"name", {"Ann"}}};
    if (const size_t who = hash_of(input) % 4; who < 2) given[who == 0 ? "bot" : "watch"];
    const std::jthread server([&] { recite(split(input)); });
    game.run("join", given);
  }

 private:
  void recite(const Parts& messages) const {
    constexpr int32_t patience = 10;
    const Descriptor client = door_.accept();
    for (const std::string& message : messages) {
      // It would have this process start again, with other packs.
      if (is_of(message, net::Kind::pack_list)) continue;
      if (is_of(message, net::Kind::reply) || is_of(message, net::Kind::answer) ||
          is_of(message, net::Kind::course_end))
        client.receive(patience);
      client.send(framed(message));
    }
    client.part();
  }

  Loopback door_;
  std::string address_ = "127.0.0.1:" + std::to_string(door_.listen());
};

}  // namespace spn::fuzz
