// Seats clients at a table, carries their messages, and keeps the time limit.
#pragma once

#include "connection.hpp"
#include "table.hpp"

namespace spn::net {

struct Limits {
  int32_t turn_seconds = 20;
  int32_t messages_a_second = 1000;
};

class Server final : Connection::Owner {
 public:
  Server(const RowNames& names, Table& table, Limits limits)
      : names_(names), table_(table), limits_(limits) {
    // Under nohup a hang-up is ignored already, and the server is meant to outlive its terminal.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) signals_.add(SIGHUP);
    table.listen([this](int32_t seat, const Parcel& update) {
      for (const auto& client : clients_) {
        if (client->following == seat) client->queue_update(update);
      }
    });
  }

  Tcp::endpoint listen(std::string_view address) {
    const Tcp::endpoint wanted = *resolve(io_, address).begin();
    try {
      acceptor_ = Tcp::acceptor(io_, wanted);
    } catch (const boost::system::system_error& error) {
      throw Failure(fmt::format("cannot listen on {}: {}", address, error.code().message()));
    }
    return acceptor_.local_endpoint();
  }

  // Until the run is over or a signal comes. False if the game could not then be kept.
  bool run() {
    signals_.async_wait([this](ErrorCode error, int /*number*/) {
      if (!error) stop(SPN_KEEP_NOW, "The server has saved the game and stopped.");
    });
    accept();
    tick();
    try {
      while (!stopping_) io_.run_one();
    } catch (const Failure& failure) {
      abandon(failure.what());
      throw;
    }
    see_clients_out();
    return kept_;
  }

 private:
  static constexpr size_t most_admitted = 128;
  static constexpr size_t most_strangers = 128;
  static constexpr std::chrono::seconds patience{5};
  static constexpr std::chrono::seconds refresh{2};
  // Watchers are written to this often, and not at every command, so that players never wait on
  // them.
  static constexpr std::chrono::milliseconds beat{50};

  // A connection gets one guess at the code, so this also bounds the guesses.
  void accept() {
    if (!arrivals_.spend()) {
      door_.expires_at(arrivals_.next());
      door_.async_wait([this](ErrorCode /*error*/) { accept(); });
      return;
    }
    acceptor_.async_accept([this](ErrorCode error, Tcp::socket socket) {
      if (stopping_) return;
      if (!error) greet(std::move(socket));
      accept();
    });
  }

  void greet(Tcp::socket socket) {
    const auto is_stranger = [](const auto& client) { return !client->admitted; };
    // The oldest makes way, so that nobody can shut the door by standing in it.
    if (static_cast<size_t>(std::count_if(clients_.begin(), clients_.end(), is_stranger)) >=
        most_strangers) {
      (*std::find_if(clients_.begin(), clients_.end(), is_stranger))->close();
    }
    Connection::Owner& owner = *this;
    const auto client =
        std::make_shared<Connection>(std::move(socket), names_, owner, limits_.messages_a_second);
    clients_.push_back(client);
    client->queue(parcel(names_, Greeting{.game = table_.notes().game}));
    client->flush();
    client->start();
  }

  void receive(Connection& from, const Inbox::Letter& letter) override {
    if (!from.admitted && letter.kind == Kind::hello) {
      welcome(from, decode<Hello>(names_, letter.body));
    } else if (from.seat >= 0 && letter.kind == Kind::order) {
      const Receipt receipt = table_.obey(from.seat, decode<Orders>(names_, letter.body));
      table_.place(from.seat).dawdling = false;
      catch_up(from);
      from.queue(parcel(names_, receipt));
    } else if (from.seat >= 0 && letter.kind == Kind::query) {
      from.queue(parcel(names_, table_.answer(from.seat, decode<Query>(names_, letter.body))));
      return from.flush();
    } else if (from.seat >= 0 && letter.kind == Kind::speech) {
      pass_on(from, decode<Speech>(names_, letter.body).words);
    } else if (from.seat >= 0 && letter.kind == Kind::watch_on &&
               !table_.place(from.seat).playing) {
      from.watching = true;
    } else {
      throw Garbled("a message is out of place");
    }
    follow_up(&from);
  }

  void welcome(Connection& client, const Hello& hello) {
    try {
      if (!same_secret(hello.code, table_.notes().code))
        throw Unwelcome("that is not the join code");
      compare_packs(hello.packs);
      if (hello.rows != names_.fingerprint())
        throw Unwelcome("the packs have the same versions, but one end has edited their rows");
      if (hello.name.empty()) {
        const auto watchers = std::count_if(clients_.begin(), clients_.end(), [](const auto& one) {
          return one->admitted && one->seat < 0;
        });
        if (static_cast<size_t>(watchers) >= most_admitted - largest_party)
          throw Unwelcome("there is no room for another watcher");
      } else {
        seat(client, table_.admit(hello));
      }
      client.admitted = true;
      told_ = nullptr;
    } catch (const Unwelcome& refusal) {
      client.dismiss({refusal.what()});
    }
  }

  void compare_packs(const std::vector<std::string>& theirs) const {
    std::string differences;
    const auto list = [&](const std::vector<std::string>& these,
                          const std::vector<std::string>& those, const char* whose) {
      for (const std::string& one : these) {
        if (std::find(those.begin(), those.end(), one) != those.end() || differences.size() > 500)
          continue;
        differences += fmt::format("; only {} {}", whose, one);
      }
    };
    list(names_.packs(), theirs, "the server has");
    list(theirs, names_.packs(), "you have");
    if (!differences.empty()) throw Unwelcome("the packs differ" + differences);
  }

  void seat(Connection& client, int32_t number) {
    for (const auto& other : clients_) {
      if (other->seat != number) continue;
      other->seat = -1;
      other->dismiss({"this hero has been joined from somewhere else"});
    }
    client.seat = client.following = number;
    table_.place(number).attended = true;
    table_.publish();
    announce(table_.place(number).name + " is here.");
  }

  void lose(Connection& closed) override {
    std::erase_if(clients_, [&](const auto& client) { return client.get() == &closed; });
    if (closed.seat < 0 || stopping_) return;
    table_.place(closed.seat).attended = false;
    table_.publish();
    announce(table_.place(closed.seat).name + " has dropped out.");
    follow_up();
  }

  void pass_on(Connection& from, std::string_view words) {
    if (from.speech.spend()) {
      announce(table_.place(from.seat).name + ": " +
               utf8::harmless(words.substr(0, longest_speech)));
    } else if (!from.is_backed_up() && from.speech_warnings.spend()) {
      from.queue(parcel(names_, Speech{"Nobody heard that: you may say one line a second."}));
    }
  }

  void announce(const std::string& line) {
    log_line(line);
    const Parcel speech = parcel(names_, Speech{line});
    for (const auto& client : clients_) {
      if (client->admitted && !client->is_backed_up()) client->queue(speech);
    }
  }

  // Watchers follow a hero who is still playing.
  void catch_up(Connection& client) {
    const int32_t playing = table_.first_playing();
    if (client.admitted && playing >= 0 && (client.seat < 0 || client.watching) &&
        (client.following < 0 || !table_.place(client.following).playing)) {
      client.following = playing;
      client.behind = true;
    }
    if (!client.behind || client.following < 0 || client.is_backed_up()) return;
    client.behind = false;
    client.queue(table_.place(client.following).broadcast.whole());
  }

  // After anything has happened. Whoever made it happen hears first.
  void follow_up(Connection* first = nullptr) {
    tell_of_the_party();
    if (first != nullptr) flush(*first);
    for (const auto& client : clients_) {
      if (client->seat >= 0) flush(*client);
    }
    table_.keep(SPN_KEEP_UP);
    if (table_.is_over()) stop(SPN_KEEP_ENDED, "The run is over.");
  }

  void flush(Connection& client) {
    catch_up(client);
    client.flush();
  }

  void tell_of_the_party() {
    PartyNews news{.awaited = table_.awaited()};
    if (news.awaited != timed_seat_ || table_.turn() != timed_turn_ || !is_timed()) {
      deadline_ = Clock::now() + std::chrono::seconds(limits_.turn_seconds);
    }
    timed_seat_ = news.awaited;
    timed_turn_ = table_.turn();
    if (is_timed())
      news.seconds = std::max(
          1, static_cast<int32_t>(
                 std::chrono::ceil<std::chrono::seconds>(deadline_ - Clock::now()).count()));
    for (const Table::Place& place : table_.places())
      news.members.push_back({place.name, place.health, !place.attended});
    const Parcel told = parcel(names_, news);
    if (told_ && *told_ == *told) return;
    told_ = told;
    for (const auto& client : clients_) {
      if (client->admitted && !client->is_backed_up()) client->queue(told);
    }
  }

  // Only for the sake of another player who is there and paying attention: if everyone has wandered
  // off, the fight waits for them.
  bool is_timed() {
    const int32_t awaited = table_.awaited();
    for (int32_t other = 0; const Table::Place& place : table_.places()) {
      if (awaited >= 0 && other != awaited && place.playing && place.attended && !place.dawdling)
        return true;
      ++other;
    }
    return false;
  }

  void tick() {
    const Clock::time_point now = Clock::now();
    if (timed_seat_ >= 0 && is_timed() && now >= deadline_) {
      table_.place(std::exchange(timed_seat_, -1)).dawdling = true;
      table_.time_out();
    }
    const bool refreshing = now >= next_refresh_;
    if (refreshing) next_refresh_ = now + refresh;
    if (refreshing) told_ = nullptr;
    follow_up();
    for (const auto& client : clients_) {
      if ((!client->admitted || client->is_leaving()) && now > client->since + patience)
        client->close();
      client->behind = client->behind || refreshing;
      flush(*client);
    }
    clock_.expires_after(clients_.empty() ? std::chrono::milliseconds(500) : beat);
    clock_.async_wait([this](ErrorCode /*error*/) {
      if (!stopping_) tick();
    });
  }

  void stop(spn_keeping keeping, const char* why) {
    if (std::exchange(stopping_, true)) return;
    kept_ = table_.keep(keeping);
    for (const auto& client : clients_) {
      catch_up(*client);
      client->dismiss({kept_ ? why : "the server has stopped, and could not save", !kept_});
    }
    if (kept_) log_line(why);
  }

  // The world has failed. What was played is still recorded, and the last save stands.
  void abandon(const std::string& reason) {
    stopping_ = true;
    table_.keep(SPN_KEEP_NOW);
    for (const auto& client : clients_) {
      client->dismiss({client->admitted ? "the server's game has failed: " + reason +
                                              ". Its last save is untouched"
                                        : "the server has stopped"});
    }
    see_clients_out();
  }

  void see_clients_out() {
    for (const auto deadline = Clock::now() + std::chrono::seconds(1);
         !clients_.empty() && io_.run_one_until(deadline) > 0;) {
    }
  }

  const RowNames& names_;
  Table& table_;
  Limits limits_;
  asio::io_context io_{1};
  Tcp::acceptor acceptor_{io_};
  asio::signal_set signals_{io_, SIGINT, SIGTERM};
  asio::steady_timer clock_{io_};
  asio::steady_timer door_{io_};
  Allowance arrivals_{50, 150};
  std::vector<std::shared_ptr<Connection>> clients_;
  Parcel told_;  // The last news of the party.
  int32_t timed_seat_ = -1;
  int32_t timed_turn_ = 0;
  Clock::time_point deadline_;
  Clock::time_point next_refresh_;
  bool stopping_ = false;
  bool kept_ = true;
};

}  // namespace spn::net
