// Gives each socket what it asks for: the lobby, a game of its own, a party or a game to watch.
#pragma once

#include "allowances.hpp"
#include "game.hpp"
#include "gate.hpp"
#include "lobby.hpp"
#include "parties.hpp"

namespace spn::web {

struct Limits {
  int32_t games = 250;
  int32_t connections = 1000;
  int32_t idle_seconds = 900;
};

class Server final : Site {
 public:
  Server(const Context& tool, Network& network, const Gate& gate, Homes& homes, PartyPorts ports,
         Limits limits)
      : tool_(tool),
        network_(network),
        gate_(gate),
        homes_(homes),
        limits_(limits),
        parties_(network, homes, command_, std::move(ports),
                 [this](const auto& id, const auto& trouble) { hear_of_party(id, trouble); }) {}

  // Until a signal has come, and every game has saved.
  void run() {
    tick();
    network_.run(*this, [this] { shut_down(); });
  }

 private:
  // Why a visitor cannot have what they asked for.
  class Refusal : public Failure {
   public:
    using Failure::Failure;
  };

  struct Client {
    bool has_opened() const { return !visitor.empty(); }

    std::string address;
    Clock::time_point since = Clock::now();
    Opening opening;
    std::string visitor;  // The digest of their secret.
    std::string viewed;   // The visitor whose game it plays or watches.
  };

  static constexpr std::chrono::seconds patience{10};  // For a first message.
  static constexpr int64_t ticks_between_measures = 30;
  static constexpr size_t most_games_listed = 50;
  static constexpr auto disk_is_full = "The server's disk is full.";
  static constexpr auto opened_elsewhere = "Your game has been opened in another window.";

  Response answer(const Request& request) override {
    Response response = gate_.answer(request);
    if (response.status != Response::opens_socket) return response;
    if (std::ssize(clients_) >= limits_.connections || is_stopping_)
      return Gate::response(503, "The server is full.\n");
    if (!allowances_.may_connect(client_of(request)))
      return Gate::response(429, "There are too many connections from your address.\n");
    return response;
  }

  void opened(SocketId socket, const Request& request) override {
    allowances_.connect(clients_[socket].address = client_of(request));
  }

  void received(SocketId socket, std::string_view text) override {
    attempt(socket, [&] {
      Client& client = clients_.at(socket);
      const FromPage input = PageMessageReader::read(text);
      if (std::holds_alternative<Opening>(input) == client.has_opened())
        throw wire::Garbled("a message is out of place");
      if (!client.has_opened()) return open(socket, client, std::get<Opening>(input));
      Game* game = game_played_by(socket);
      if (const auto* resize = std::get_if<Resize>(&input)) {
        client.opening.size = resize->size;
        if (game != nullptr) game->resize(resize->size);
      } else if (game != nullptr) {
        game->press(std::get<Key>(input));
      }
    });
  }

  void drained(SocketId socket) override {
    if (const Game* game = game_of(clients_.at(socket).viewed)) game->audience().drained(socket);
  }

  void closed(SocketId socket) override {
    release(socket);
    allowances_.disconnect(clients_.at(socket).address);
    clients_.erase(socket);
  }

  // Whatever goes wrong is that socket's trouble alone.
  template <class Work>
  void attempt(SocketId socket, Work work) {
    try {
      work();
    } catch (const Refusal& refusal) {
      dismiss(socket, refusal.what());
    } catch (const wire::Garbled& fault) {
      dismiss(socket, fmt::format("The server did not understand: {}.", fault.what()));
    } catch (const std::exception& fault) {
      tool_.log(SPN_LOG_ERROR, fault.what());
      dismiss(socket, "The server could not do that. Its log says why.");
    }
  }

  void dismiss(SocketId socket, std::string_view reason) {
    network_.send(socket, farewell(reason));
    network_.close(socket);
    release(socket);
  }

  void release(SocketId socket) {
    if (Game* game = game_played_by(socket)) game->stop();
    if (const Game* game = game_of(clients_.at(socket).viewed)) game->audience().lose(socket);
    lobby_.lose(socket);
    waiting_.erase(socket);
  }

  Game* game_of(const std::string& visitor) {
    const auto found = games_.find(visitor);
    return found == games_.end() ? nullptr : &found->second;
  }

  Game* game_played_by(SocketId socket) {
    Game* game = game_of(clients_.at(socket).viewed);
    return game != nullptr && game->plan().player == socket ? game : nullptr;
  }

  void open(SocketId socket, Client& client, const Opening& opening) {
    client.opening = opening;
    client.visitor = digest_of(opening.secret);
    if (opening.want == Opening::watch) return watch(socket, client, opening.id);
    if (opening.want == Opening::lobby) {
      lobby_.admit(socket, homes_.of_visitor(client.visitor));
      return lobby_.show(list_games());
    }
    if (!allowances_.may_start_game(client.address))
      throw Refusal("Too many games have been started from your address. Wait a minute.");
    // A visitor has one game at a time, and the latest window gets it.
    if (Game* game = game_of(client.visitor)) game->stop(farewell(opened_elsewhere));
    for (const SocketId other : std::set(waiting_)) {
      if (clients_.at(other).visitor == client.visitor) dismiss(other, opened_elsewhere);
    }
    waiting_.insert(socket);
    start_those_waiting();
  }

  void watch(SocketId socket, Client& client, const std::string& id) {
    const auto found = std::ranges::find_if(games_, [&](const auto& entry) {
      return entry.second.id() == id && entry.second.can_be_watched();
    });
    if (found == games_.end()) throw Refusal("That game is no longer being played.");
    client.viewed = found->first;
    network_.send(socket, message({{"watching", found->second.hero().name}}));
    found->second.audience().admit(socket);
  }

  // Starting is the costliest thing that a game does, so a crowd is let in a few at a time.
  void start_those_waiting() {
    for (const SocketId socket : std::set(waiting_)) {
      if (is_stopping_ || starts_.next() > Clock::now()) break;
      attempt(socket, [&] { start_if_ready(socket, clients_.at(socket)); });
    }
    if (waiting_.empty() || std::exchange(will_try_again_, true)) return;
    network_.after(std::chrono::milliseconds(50), [this] {
      will_try_again_ = false;
      start_those_waiting();
    });
  }

  void start_if_ready(SocketId socket, Client& client) {
    if (games_.contains(client.visitor)) return;  // The last one is saving.
    Opening& opening = client.opening;
    const Path home = homes_.of_visitor(client.visitor);
    require_room(client, home);
    Game::Plan plan{
        socket, home, home / "hero", "", {opening.size.x, opening.size.y, opening.name}};
    Invocation command = command_;
    if (opening.want == Opening::play) plan.greeting.resume = read_note(plan.hero_note);
    if (opening.want == Opening::party) {
      Parties::Party* party = ready_party(opening.id, client.address);
      if (party == nullptr) return;
      party->members.insert(home);
      plan.party = opening.id;
      plan.hero_note = home / "joined" / opening.id;
      command = parties_.command_to_join(*party, read_note(plan.hero_note));
      const Json invitation{{"id", opening.id},
                            {"host", parties_.host()},
                            {"port", party->port},
                            {"code", party->code}};
      network_.send(socket, message({{"party", invitation}}));
    }
    starts_.spend();
    homes_.open(home);
    games_.try_emplace(client.visitor, network_, command, std::move(plan),
                       [this, visitor = client.visitor] { put_away(visitor); });
    client.viewed = client.visitor;
    waiting_.erase(socket);
  }

  void require_room(const Client& client, const Path& home) const {
    if (std::ssize(games_) >= limits_.games)
      throw Refusal("The server has as many games as it can hold. You can still watch one.");
    if (!homes_.has_room_for(home)) throw Refusal(disk_is_full);
    const auto is_a_neighbours = [&](const auto& entry) {
      const auto player = clients_.find(entry.second.plan().player);
      return player != clients_.end() && player->second.address == client.address;
    };
    if (!client.address.empty() &&
        std::ranges::count_if(games_, is_a_neighbours) >= Allowances::most_games)
      throw Refusal("Too many games are being played from your address.");
  }

  // Null until it is. An empty id becomes that of a new party.
  Parties::Party* ready_party(std::string& id, const std::string& address) {
    if (Parties::Party* party = parties_.find(id)) return party->is_ready() ? party : nullptr;
    if (!id.empty() && !homes_.has(homes_.of_party(id))) throw Refusal("That party is over.");
    if (id.empty()) id = new_secret();
    if (!homes_.has_room_for(homes_.of_party(id))) throw Refusal(disk_is_full);
    if (parties_.is_full()) throw Refusal("The server has as many parties as it can hold.");
    if (!allowances_.may_start_party(address))
      throw Refusal("Too many parties have been started from your address. Wait five minutes.");
    parties_.start(id);
    return nullptr;
  }

  void hear_of_party(const std::string& id, const std::string& trouble) {
    if (!trouble.empty()) {
      tool_.log(SPN_LOG_ERROR, trouble);
      for (const SocketId socket : std::set(waiting_)) {
        if (clients_.at(socket).opening.id == id) dismiss(socket, without_paths(trouble));
      }
    }
    go_on();
  }

  void put_away(const std::string& visitor) {
    Game& game = games_.at(visitor);
    if (!game.process().succeeded())
      tool_.log(SPN_LOG_WARN,
                "visitor " + visitor + "'s game failed: " + game.process().last_line());
    game.see_everyone_out();
    const Path home = game.plan().home;
    games_.erase(visitor);
    homes_.measure(home);
    if (std::ranges::all_of(files_in(home),
                            [](const Path& file) { return file.stem() == ".lock"; }))
      homes_.erase(home);
    go_on();
  }

  // After a process has ended, or become ready.
  void go_on() {
    if (!is_stopping_) return start_those_waiting();
    if (games_.empty()) parties_.stop_all();
    // The last words need a moment to leave.
    if (games_.empty() && !parties_.any_running())
      network_.after(std::chrono::milliseconds(100), [this] { network_.stop(); });
  }

  void shut_down() {
    is_stopping_ = true;
    const Message words = message(
        {{"farewell", "The server has saved your game and stopped."}, {"may_return", true}});
    for (auto& [visitor, game] : games_) game.stop(words);
    go_on();
  }

  // The most watched first.
  Json list_games() const {
    std::vector<const Game*> listed;
    for (const auto& [visitor, game] : games_) {
      if (game.can_be_watched()) listed.push_back(&game);
    }
    std::ranges::stable_sort(listed, std::greater(),
                             [](const Game* game) { return game->audience().watchers(); });
    listed.resize(std::min(listed.size(), most_games_listed));
    Json list = Json::array();
    for (const Game* game : listed) {
      list.push_back({{"id", game->id()},
                      {"name", game->hero().name},
                      {"summary", game->hero().summary},
                      {"in_party", !game->plan().party.empty()},
                      {"watchers", game->audience().watchers()}});
    }
    return list;
  }

  void tick() {
    network_.after(std::chrono::seconds(1), [this] { tick(); });
    for (const auto& [socket, client] : clients_) {
      if (!client.has_opened() && Clock::now() > client.since + patience) network_.close(socket);
    }
    int64_t turn = ++ticks_;  // So that the games are not all measured at once.
    for (auto& [visitor, game] : games_) look_after(game, ++turn % ticks_between_measures == 0);
    parties_.stop_idle(std::chrono::seconds(limits_.idle_seconds));
    if (ticks_ % ticks_between_measures == 0) {
      parties_.measure_all();
      allowances_.forget_the_absent();
    }
    try {
      if (!lobby_.is_empty()) lobby_.show(list_games());
    } catch (const Failure& failure) {
      tool_.log(SPN_LOG_ERROR, failure.what());
    }
  }

  void look_after(Game& game, bool measure) {
    game.process().kill_if_overdue();
    if (Parties::Party* party = parties_.find(game.plan().party)) party->last_used = Clock::now();
    if (Clock::now() - game.last_input() > std::chrono::seconds(limits_.idle_seconds))
      game.stop(farewell("Your game was idle, so it has been saved and closed."));
    if (!measure) return;
    homes_.measure(game.plan().home);
    if (!homes_.has_room_for(game.plan().home)) game.stop(farewell(disk_is_full));
  }

  const Context& tool_;
  Network& network_;
  const Gate& gate_;
  Homes& homes_;
  Limits limits_;
  Invocation command_ = command_for_children(tool_);
  Parties parties_;
  Lobby lobby_{network_, homes_, command_};
  Allowances allowances_;
  RateLimit starts_{20, 10};
  std::map<SocketId, Client> clients_;
  std::set<SocketId> waiting_;         // For a game to be started.
  std::map<std::string, Game> games_;  // By visitor.
  int64_t ticks_ = 0;
  bool will_try_again_ = false;
  bool is_stopping_ = false;
};

}  // namespace spn::web
