// What a client makes of a server that talks nonsense.
#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <poll.h>
#include <unistd.h>

#include <random>

#include "lobby.hpp"
#include "wire/view_encoder.hpp"

namespace spn::test::impostor {

using testing::HasSubstr;

// A mirror's lists are its own, and nothing in them is really constant.
template <Array List>
auto writable(const List& list) {
  return std::span(const_cast<std::remove_const_t<ElementOf<List>>*>(list.data), list.size);
}

// It listens on loopback, and passes off what a real server once said as its own.
class Impostor {
 public:
  Impostor() {
    const Peer ada(real_, "Ada");
    greeting_ = net::decode<net::Greeting>(real_.names, ada.letters.front().body);
    opening = net::decode<net::Update>(real_.names, ada.letters.back().body);
    sockaddr_in where{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof where;
    auto* address = reinterpret_cast<sockaddr*>(&where);
    if (bind(door_, address, size) != 0 || listen(door_, 1) != 0 ||
        getsockname(door_, address, &size) != 0) {
      throw Failure("cannot listen");
    }
    address_ = "127.0.0.1:" + std::to_string(ntohs(where.sin_port));
  }
  Impostor(const Impostor&) = delete;
  Impostor& operator=(const Impostor&) = delete;
  ~Impostor() {
    close(socket_);
    close(door_);
  }

  Terminal& receive_guest(const Words& options = {}) {
    guest_ = std::make_unique<Terminal>(
        Launch{Words{game_program, "join", address_, "--code", "any", "--name", "Ada"} + options,
               home_.environment()});
    pollfd knock{door_, POLLIN, 0};
    if (poll(&knock, 1, 20'000) <= 0) throw Failure("nobody came: " + guest_->text());
    close(std::exchange(socket_, accept4(door_, nullptr, nullptr, SOCK_CLOEXEC)));
    send(greeting_);
    return *guest_;
  }

  template <class... Messages>
  void send(const Messages&... messages) const {
    const std::string bytes = (net::frame(real_.names, messages) + ...);
    ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
  }

  // Answers questions until the guest gives an order, goes or falls silent.
  void await_order(int milliseconds = 20'000) {
    net::Inbox inbox;
    std::array<char, 4096> chunk{};
    for (pollfd source{socket_, POLLIN, 0}; poll(&source, 1, milliseconds) > 0;) {
      const ssize_t size = recv(socket_, chunk.data(), chunk.size(), 0);
      if (size <= 0) return;
      inbox.add({chunk.data(), static_cast<size_t>(size)});
      if (answer_up_to_an_order(inbox)) return;
    }
  }

  // The opening, once `change` has been at its view.
  net::Update altered(const std::function<void(View&)>& change) const {
    wire::ViewDecoder mirror;
    mirror.apply(real_.names, opening.change);
    View view = mirror.look(0);
    change(view);
    return {.change = wire::ViewEncoder(real_.names).advance(view)};
  }

  const net::RowNames& names() const { return real_.names; }

  net::Update opening;
  net::SentCommand last_order;

 private:
  bool answer_up_to_an_order(net::Inbox& inbox) {
    // A command that would strike a tile is always sent by itself, and waited for.
    const std::vector<Point> struck{{1, 1}};
    net::Response striking;
    striking.answer.area = lend(struck);
    for (;;) {
      const auto [kind, body] =
          inbox.take(net::largest_hello).value_or(net::Inbox::RawMessage{net::Kind::farewell});
      if (kind == net::Kind::order) last_order = net::decode<net::SentCommand>(real_.names, body);
      if (kind == net::Kind::order || kind == net::Kind::farewell) return kind == net::Kind::order;
      if (kind == net::Kind::query) send(striking);
    }
  }

  Home home_;
  Served real_{home_, {"--route", "dungeon", "--seed", "1"}};
  net::Greeting greeting_;
  int door_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  int socket_ = -1;
  std::string address_;
  std::unique_ptr<Terminal> guest_;
};

TEST(Impostors, AGarbledUpdateInAnswerToACommandIsNotHalfBelieved) {
  Impostor server;
  const net::Update garbled = server.altered([](View& view) {
    view.at = writable(view.sightings).back().at = {0, 10'000'000};
    ++view.serial;
  });
  wire::ViewDecoder mirror;
  mirror.apply(server.names(), server.opening.change);
  const Point at = mirror.look(0).at;
  EXPECT_THROW(mirror.apply(server.names(), garbled.change), net::Garbled);
  EXPECT_EQ(mirror.look(0).at, at);
  EXPECT_EQ(span(mirror.look(0).sightings).back().at, at);

  Terminal& guest = server.receive_guest();
  server.send(server.opening);
  ASSERT_TRUE(guest.await("HP")) << guest.text();
  guest.send(".");
  server.await_order();
  server.send(garbled, net::Receipt{.accepted = true});
  EXPECT_EQ(guest.await_exit(), 1);
  EXPECT_THAT(guest.text(), HasSubstr("off the map"));
}

// Whatever searches a map counts on its rim to stop it.
TEST(Impostors, ACommandSaysWhereItsPlayerWasShownToBe) {
  Impostor server;
  View shown{};
  const net::Update update = server.altered([&](const View& view) { shown = view; });
  Terminal& guest = server.receive_guest();
  server.send(update);
  ASSERT_TRUE(guest.await("HP")) << guest.text();
  guest.send(".");
  server.await_order();
  EXPECT_EQ(server.last_order.premise.stage, shown.stage);
  EXPECT_EQ(server.last_order.premise.hero, shown.at);
}

TEST(Impostors, AMapWithNoRimIsRefused) {
  Impostor server;
  net::Update rimless = server.opening;
  for (auto& run : rimless.change.tiles) run.value = 0;
  const net::Update on_the_rim = server.altered([](View& view) { view.at = {0, 0}; });
  for (const net::Update& update : {rimless, on_the_rim}) {
    Terminal& guest = server.receive_guest({"--bot"});
    server.send(update);
    EXPECT_EQ(guest.await_exit(), 1);
    EXPECT_THAT(guest.text(), HasSubstr("rim"));
  }
}

TEST(Impostors, TheirWordsDoNotSteerTheTerminal) {
  Impostor server;
  Terminal& guest = server.receive_guest({"--bot"});
  server.send(net::Farewell{"kept\r\x1b[2Kgone"});
  EXPECT_EQ(guest.await_exit(), 1);
  EXPECT_THAT(guest.output(), testing::AllOf(HasSubstr("kept"), testing::Not(HasSubstr("\x1b"))));
}

// Goes through a message as a Writer does, and puts wild numbers in it. Places are left alone, as
// wild ones would only get it refused.
struct Vandal {
  template <class... Fields>
  void operator()(Fields&... fields) {
    (spoil(fields), ...);
  }
  template <class Enum>
  void choice(Enum& /*value*/, Enum /*last*/) {}

  template <class T>
  void spoil(T& field) {
    if constexpr (std::is_same_v<T, int32_t> || std::is_same_v<T, int64_t>) {
      using Limits = std::numeric_limits<T>;
      const std::array<T, 5> wild{Limits::min(), -1, 0, 1000, Limits::max()};
      if (dice() % 4 == 0) field = wild[dice() % wild.size()];
    } else if constexpr (std::is_same_v<T, uint32_t>) {
      if (dice() % 4 == 0) field = static_cast<uint32_t>(dice());
    } else if constexpr (!std::is_same_v<T, Point> &&
                         requires { wire::go_through(*this, field); }) {
      wire::go_through(*this, field);
    }
  }

  std::mt19937 dice;
};

TEST(ImpostorsSoak, WildNumbersCrashNoClient) {
  Impostor server;
  for (uint32_t seed = 1; seed <= 30; ++seed) {
    Vandal vandal{std::mt19937(seed)};
    const net::Update update = server.altered([&](View& view) {
      const auto spoil_all = [&](const auto&... lists) {
        (std::for_each(writable(lists).begin(), writable(lists).end(), std::ref(vandal)), ...);
      };
      spoil_all(view.sightings, view.gauges, view.goals, view.pack, view.offers);
    });
    const bool bot = seed % 2 == 0;
    Terminal& guest = server.receive_guest(bot ? Words{"--bot"} : Words{});
    server.send(update);
    if (!bot) guest.send("i x\t\r\r.\x1b");
    server.await_order(300);
    server.send(net::Farewell{"that is all"});
    if (!bot) guest.send("\x1b \x1b \x1b ");
    EXPECT_THAT(guest.await_exit(5s), testing::AnyOf(0, 1)) << "seed " << seed << guest.text();
  }
}

}  // namespace spn::test::impostor
