// Seats clients in a session, carries their messages, and keeps the time limit.
#pragma once

#include "connection.hpp"
#include "party_words.hpp"
#include "turn_clock.hpp"

namespace spn::net {

struct Limits {
  int32_t turn_seconds = 20;
  int32_t messages_a_second = 1000;
  int32_t silent_seconds = 15;
};

class Server final : Connection::Owner {
 public:
  Server(const RowNames& names, Session& session, Limits limits)
      : names_(names), session_(session), limits_(limits) {
    // Under nohup a hang-up is ignored already, and the server is meant to outlive its terminal.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) signals_.add(SIGHUP);
    session.listen([this](int32_t seat, const SharedBytes& update) {
      for (const auto& client : clients_) {
        if (client->following == seat) client->queue_update(update);
      }
    });
  }

  Tcp::endpoint listen(std::string_view address) {
    acceptor_ = listen_on(io_, address);
    return acceptor_.local_endpoint();
  }

  const std::string& owners_secret() const { return owners_secret_; }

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
  static constexpr size_t most_unadmitted = 128;
  static constexpr std::chrono::seconds patience{5};
  static constexpr std::chrono::seconds refresh{2};
  // Watchers are written to this often, and not at every command, so that players never wait on
  // them.
  static constexpr std::chrono::milliseconds watcher_interval{50};
  static constexpr std::chrono::milliseconds course_pace{12};

  // A connection gets one guess at the code, so this also bounds the guesses.
  void accept() {
    if (!arrivals_.spend()) {
      accept_timer_.expires_at(arrivals_.next());
      accept_timer_.async_wait([this](ErrorCode /*error*/) { accept(); });
      return;
    }
    acceptor_.async_accept([this](ErrorCode error, Tcp::socket socket) {
      if (stopping_) return;
      if (!error) greet(std::move(socket));
      accept();
    });
  }

  void greet(Tcp::socket socket) {
    const auto is_unadmitted = [](const auto& client) { return !client->admitted; };
    // The oldest makes way, so that nobody can shut the door by standing in it.
    if (static_cast<size_t>(std::count_if(clients_.begin(), clients_.end(), is_unadmitted)) >=
        most_unadmitted) {
      (*std::find_if(clients_.begin(), clients_.end(), is_unadmitted))->close();
    }
    Connection::Owner& owner = *this;
    const auto client =
        std::make_shared<Connection>(std::move(socket), names_, owner, limits_.messages_a_second);
    clients_.push_back(client);
    client->queue(shared_frame(names_, Greeting{.game = session_.notes().game}));
    client->flush();
    client->start();
  }

  void receive(Connection& from, const Inbox::RawMessage& message) override {
    if (message.kind == Kind::pulse) return;
    if (!from.admitted && message.kind == Kind::hello) {
      welcome(from, decode<Hello>(names_, message.body));
    } else if (!from.admitted && message.kind == Kind::request) {
      from.dismiss(grant(decode<Request>(names_, message.body)));
    } else if (from.seat >= 0 && message.kind == Kind::query) {
      return answer(from, decode<Query>(names_, message.body));
    } else if (from.seat < 0 || !obey(from, message)) {
      throw Garbled("a message is out of place");
    }
    follow_up(&from);
    brief(from);
  }

  // False if it is nothing that this player may say.
  bool obey(Connection& from, const Inbox::RawMessage& message) {
    switch (message.kind) {
      case Kind::order: {
        end_course(from);
        const Receipt receipt =
            session_.check_and_obey(from.seat, decode<SentCommand>(names_, message.body));
        catch_up(from);
        from.queue(shared_frame(names_, receipt));
        return true;
      }
      case Kind::course:
        set_course(from, decode<SentCourse>(names_, message.body));
        return true;
      case Kind::halt:
        decode<Halt>(names_, message.body);
        end_course(from);
        return true;
      case Kind::speech:
        pass_on(from, decode<Speech>(names_, message.body).words);
        return true;
      case Kind::watch_on:
        from.watching = !session_.player(from.seat).playing;
        return from.watching;
      default:
        return false;
    }
  }

  // The briefing goes first, so that the next question finds it there.
  void answer(Connection& client, const Query& query) {
    if (client.briefer) client.briefer->note({query.topic, query.sent.command});
    brief(client);
    client.queue(shared_frame(names_, session_.answer(client.seat, query)));
    client.flush();
  }

  // It follows the update, which so never waits for it.
  void brief(Connection& client) {
    if (!client.briefer || client.seat < 0 || client.is_backed_up() || stopping_) return;
    const std::optional<Briefing> briefing =
        client.briefer->brief(session_.player(client.seat).seated, likely_questions_, names_);
    if (!briefing) return;
    client.queue(shared_frame(names_, *briefing));
    client.flush();
  }

  void set_course(Connection& client, const SentCourse& sent) {
    end_course(client);
    client.course.emplace(session_, client.seat, sent);
    if (client.briefer && sent.course.steering == SPN_STEER_WAY)
      client.briefer->note(sent.course.way);
    if (!client.course->advance()) return end_course(client);
    pace_courses();
  }

  void end_course(Connection& client) {
    if (!client.course) return;
    catch_up(client);
    client.queue(shared_frame(names_, client.course->outcome()));
    client.course.reset();
  }

  // Slowly enough that a player can see where the hero is going, and stop it.
  void pace_courses() {
    if (std::exchange(pacing_, true)) return;
    course_timer_.expires_after(course_pace);
    course_timer_.async_wait([this](ErrorCode /*error*/) {
      pacing_ = false;
      for (const auto& client : clients_) {
        if (!client->course || client->is_leaving() || stopping_) continue;
        if (client->course->advance()) {
          pace_courses();
        } else {
          end_course(*client);
        }
        follow_up(client.get());
        if (!client->course) brief(*client);
      }
    });
  }

  void welcome(Connection& client, const Hello& hello) {
    try {
      if (!same_secret(hello.code, session_.notes().code))
        throw Refused("that is not the join code");
      if (hello.rows != names_.fingerprint()) {
        client.queue(shared_frame(names_, PackList{names_.packs()}));
        throw Refused("the packs differ");
      }
      if (hello.name.empty()) {
        const auto watchers = std::count_if(clients_.begin(), clients_.end(), [](const auto& one) {
          return one->admitted && one->seat < 0;
        });
        if (static_cast<size_t>(watchers) >= most_admitted - largest_party)
          throw Refused("there is no room for another watcher");
      } else {
        seat(client, session_.admit(hello));
      }
      if (hello.wants_briefings) client.briefer.emplace();
      client.admitted = true;
      told_ = nullptr;
    } catch (const Refused& refusal) {
      client.dismiss({refusal.what()});
    }
  }

  Farewell grant(const Request& request) try {
    if (!same_secret(request.secret, owners_secret_))
      throw Refused("only whoever runs the server may ask that");
    if (request.deed == Request::list) return {list_seats(session_), false};
    const int32_t number = session_.seat_named(request.hero);
    if (number < 0) throw Refused(fmt::format("the party has no hero called {}", request.hero));
    const bool freeing = request.deed == Request::free;
    if (freeing) {
      session_.free_seat(number);
    } else {
      session_.give_back(number);
    }
    Session::Player& player = session_.player(number);
    const std::string news =
        player.name +
        (freeing ? "'s seat is free." : " goes to the next player who joins under that name.");
    unseat(number, {news, false});
    session_.publish();
    session_.retire_the_freed();
    announce(news);
    return {news, false};
  } catch (const Refused& refusal) {
    return {refusal.what()};
  }

  void unseat(int32_t number, const Farewell& farewell) {
    for (const auto& client : clients_) {
      if (client->seat != number) continue;
      client->seat = -1;
      client->dismiss(farewell);
    }
    session_.player(number).connected = false;
  }

  void seat(Connection& client, int32_t number) {
    unseat(number, {"this hero has been joined from somewhere else"});
    client.seat = client.following = number;
    session_.player(number).connected = true;
    session_.publish();
    announce(session_.player(number).name + " is here.");
  }

  void lose(Connection& closed) override {
    std::erase_if(clients_, [&](const auto& client) { return client.get() == &closed; });
    if (closed.seat < 0 || stopping_) return;
    session_.player(closed.seat).connected = false;
    session_.publish();
    announce(session_.player(closed.seat).name + " has dropped out.");
    follow_up();
  }

  void pass_on(Connection& from, std::string_view words) {
    if (from.speech.spend()) {
      announce(session_.player(from.seat).name + ": " +
               utf8::harmless(words.substr(0, longest_speech)));
    } else if (!from.is_backed_up() && from.speech_warnings.spend()) {
      from.queue(shared_frame(names_, Speech{"Nobody heard that: you may say one line a second."}));
    }
  }

  void announce(const std::string& line) {
    log_line(line);
    const SharedBytes speech = shared_frame(names_, Speech{line});
    for (const auto& client : clients_) {
      if (client->admitted && !client->is_backed_up()) client->queue(speech);
    }
  }

  // Watchers follow a hero who is still playing.
  void catch_up(Connection& client) {
    const int32_t playing = session_.first_playing();
    if (client.admitted && playing >= 0 && (client.seat < 0 || client.watching) &&
        (client.following < 0 || !session_.player(client.following).playing)) {
      client.following = playing;
      client.behind = true;
    }
    if (!client.behind || client.following < 0 || client.is_backed_up()) return;
    client.behind = false;
    client.queue(session_.player(client.following).broadcast.whole());
  }

  // After anything has happened. Whoever made it happen hears first.
  void follow_up(Connection* first = nullptr) {
    tell_of_the_party();
    if (first != nullptr) flush(*first);
    for (const auto& client : clients_) {
      if (client->seat >= 0) flush(*client);
    }
    session_.keep(SPN_KEEP_UP);
    if (session_.is_over()) stop(SPN_KEEP_ENDED, final_scores(session_));
  }

  void flush(Connection& client) {
    catch_up(client);
    client.flush();
  }

  void tell_of_the_party() {
    PartyNews news{.awaited = session_.awaited(),
                   .seconds = turn_clock_.seconds_left(),
                   .silence_limit = limits_.silent_seconds};
    for (const Session::Player& player : session_.players())
      news.members.push_back({player.freed ? "" : player.name, player.health, !player.connected});
    const SharedBytes told = shared_frame(names_, news);
    if (told_ && *told_ == *told) return;
    told_ = told;
    for (const auto& client : clients_) {
      if (client->admitted && !client->is_backed_up()) client->queue(told);
    }
  }

  void tick() {
    const Clock::time_point now = Clock::now();
    turn_clock_.enforce();
    const bool refreshing = now >= next_refresh_;
    if (refreshing) next_refresh_ = now + refresh;
    if (refreshing) told_ = nullptr;
    session_.retire_the_freed();
    follow_up();
    for (const auto& client : clients_) {
      if ((!client->admitted || client->is_leaving()) && now > client->since + patience)
        client->close();
      if (refreshing && client->silence.count() >= limits_.silent_seconds) client->close();
      if (refreshing) client->silence += refresh;
      client->behind = client->behind || refreshing;
      flush(*client);
      brief(*client);
    }
    clock_.expires_after(clients_.empty() ? std::chrono::milliseconds(500) : watcher_interval);
    clock_.async_wait([this](ErrorCode /*error*/) {
      if (!stopping_) tick();
    });
  }

  void stop(spn_keeping keeping, const std::string& why) {
    if (std::exchange(stopping_, true)) return;
    kept_ = session_.keep(keeping);
    for (const auto& client : clients_) {
      catch_up(*client);
      client->dismiss({kept_ ? why : "the server has stopped, and could not save", !kept_});
    }
    if (kept_) log_line(why);
  }

  // The world has failed. What was played is still recorded, and the last save stands.
  void abandon(const std::string& reason) {
    stopping_ = true;
    session_.keep(SPN_KEEP_NOW);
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
  Session& session_;
  Limits limits_;
  asio::io_context io_{1};
  Tcp::acceptor acceptor_{io_};
  asio::signal_set signals_{io_, SIGINT, SIGTERM};
  asio::steady_timer clock_{io_};
  asio::steady_timer accept_timer_{io_};
  asio::steady_timer course_timer_{io_};
  bool pacing_ = false;
  LikelyQuestions likely_questions_{session_.tool(), names_};
  std::string owners_secret_ = make_secret(26);
  RateLimit arrivals_{50, 150};
  std::vector<std::shared_ptr<Connection>> clients_;
  SharedBytes told_;  // The last news of the party.
  TurnClock turn_clock_{session_, std::chrono::seconds(limits_.turn_seconds)};
  Clock::time_point next_refresh_;
  bool stopping_ = false;
  bool kept_ = true;
};

}  // namespace spn::net
