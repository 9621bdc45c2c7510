// The far end of a seat: a server, as something to look at, ask and submit to.
#pragma once

#include <poll.h>

#include <deque>
#include <spinneret/seat.hpp>

#include "briefed_answers.hpp"
#include "heartbeat.hpp"
#include "sockets.hpp"
#include "wire/view_decoder.hpp"

namespace spn::net {

// Updates are applied only by `catch_up`, `submit` and `settle`, so a view stays still while it is
// being read.
class Client {
 public:
  Client(const RowNames& names, std::string_view address)
      : names_(names), socket_(connect(io_, address)) {
    const Greeting greeting = await<Greeting>().value;
    if (greeting.game.empty())
      throw Failure(fmt::format("{} is no Spinneret server, or is too busy", address));
    if (greeting.protocol != protocol_version) {
      throw Failure(fmt::format("the server speaks protocol {}, and this game {}",
                                greeting.protocol, protocol_version));
    }
    game_ = greeting.game;
  }

  const std::string& game() const { return game_; }
  const RowNames& names() const { return names_; }
  int descriptor() { return socket_.native_handle(); }
  int32_t seat() const { return seat_; }
  const PartyNews& party() const { return party_; }
  const std::optional<Farewell>& farewell() const { return farewell_; }
  const PackList& servers_packs() const { return servers_packs_; }  // If they are not ours.
  bool is_admitted() const { return party_.silence_limit > 0; }
  std::deque<std::string> take_speeches() { return std::exchange(speeches_, {}); }

  template <class Message>
  void send(const Message& message) {
    ErrorCode error;  // Reading will tell of it, after any last words.
    const auto lock = heartbeat_.lock();
    asio::write(socket_, asio::buffer(frame(names_, message)), error);
  }

  // Takes in whatever has come, waiting that long if nothing has.
  void catch_up(int32_t milliseconds = 0) {
    if (updates_.empty() && course_ends_.empty()) receive(milliseconds);
    for (const Update& update : std::exchange(updates_, {})) {
      view_decoder_.apply(names_, update.change);
      seat_ = update.seat;
    }
    for (const CourseEnd& end : std::exchange(course_ends_, {})) {
      courses_set_ = std::max(courses_set_ - 1, 0);
      course_news_.given =
          std::min(course_news_.given + std::clamp(end.given, 0, most_given), most_given);
      course_news_.dropped = course_news_.dropped || end.dropped;
      if (end.refusal) course_news_.refusal = end.refusal;
    }
  }

  const Farewell& await_farewell() {
    while (!farewell_) receive(1000);
    return *farewell_;
  }

  const View& view(uint32_t parts) { return view_decoder_.look(parts); }

  const Answer& ask(const Question& question) {
    wait_until([this] { return !briefed_.is_behind(view(0)); });
    const Query query{question.topic, to_send(question.command)};
    if (const std::string* briefed = briefed_.find(names_, view(0), query)) {
      response_ = wire::hold<Response>(names_, *briefed);
    } else {
      send(query);
      response_ = await<Response>();
    }
    Answer& answer = response_.value.answer;
    // It is about a map that an update has yet to bring.
    if ((!updates_.empty() || briefed_.is_ahead(view(0))) &&
        (!fits(span(answer.path)) || !fits(span(answer.area)) || !fits(span(answer.chain))))
      answer = Response{}.answer;
    view_decoder_.check(span(answer.path));
    view_decoder_.check(span(answer.area));
    view_decoder_.check(span(answer.chain));
    return answer;
  }

  Reply submit(const Command& command) {
    SentCommand sent = to_send(command);
    sent.premise = premise_of(view(0), command);
    send(sent);
    const Receipt receipt = await<Receipt>().value;
    if (receipt.accepted) catch_up();
    return {receipt.accepted ? SPN_ACCEPTED : SPN_REFUSED, receipt.refusal};
  }

  // These four keep the promises of spn_course_keeper.
  void set_course(const Course& course) {
    send(SentCourse{course, view(0).serial});
    ++courses_set_;
  }
  void halt() { send(Halt{}); }
  void settle() {
    wait_until([this] { return std::ssize(course_ends_) >= courses_set_; });
    catch_up();
  }
  CourseNews course_news() {
    course_news_.under_way = courses_set_ > 0 && !farewell_;
    return std::exchange(course_news_, {});
  }

  void fail(const char* reason) {
    if (!farewell_) farewell_ = Farewell{reason};
  }

 private:
  static constexpr std::chrono::seconds patience{15};
  static constexpr auto no_answer = "the server has stopped answering; join again to carry on";
  static constexpr int32_t most_given = 1'000'000;
  static constexpr size_t most_held = 10'000;

  static Tcp::socket connect(asio::io_context& io, std::string_view address) {
    Tcp::socket socket(io);
    ErrorCode error = asio::error::timed_out;
    asio::async_connect(
        socket, resolve_address(io, address),
        [&](ErrorCode outcome, const Tcp::endpoint& /*where*/) { error = outcome; });
    io.run_for(patience);
    if (error) throw Failure(fmt::format("cannot reach {}: {}", address, error.message()));
    std::ignore = socket.set_option(Tcp::no_delay(true), error);
    std::ignore = socket.native_non_blocking(false, error);
    return socket;
  }

  // Or until the server has gone.
  void wait_until(auto holds) {
    for (const auto deadline = Clock::now() + patience; !holds() && !farewell_;) {
      receive(1000);
      if (!holds() && Clock::now() > deadline) fail(no_answer);
    }
  }

  static SentCommand to_send(const Command& command) {
    return {command, command.text != nullptr ? command.text : ""};
  }

  bool fits(std::span<const Point> tiles) {
    return std::all_of(tiles.begin(), tiles.end(),
                       [&](Point tile) { return contains(view(0), tile); });
  }

  // A blank one if the server has gone instead.
  template <class Message>
  wire::Held<Message> await() {
    wait_until([this] { return awaited_.has_value(); });
    const std::optional<Inbox::RawMessage> message = std::exchange(awaited_, std::nullopt);
    if (!message) return {};
    if (message->kind != Message::kind) throw Garbled("a message is out of place");
    return wire::hold<Message>(names_, message->body);
  }

  void receive(int32_t milliseconds) {
    pollfd source{descriptor(), POLLIN, 0};
    if (farewell_ || poll(&source, 1, milliseconds) <= 0) return;
    ErrorCode error;
    const size_t size = socket_.read_some(asio::buffer(chunk_), error);
    if (error && heartbeat_.has_given_up()) return fail(no_answer);
    if (error) return fail("the connection to the server is lost; join again to carry on");
    heartbeat_.hear();
    inbox_.add({chunk_.data(), size});
    while (true) {
      const auto message = inbox_.take(largest_from_server);
      if (!message) return;
      sort(*message);
    }
  }

  void sort(const Inbox::RawMessage& message) {
    if (updates_.size() + speeches_.size() + course_ends_.size() > most_held)
      throw Garbled("the server sends too much");
    switch (message.kind) {
      case Kind::update:
        return updates_.push_back(decode<Update>(names_, message.body));
      case Kind::speech:
        return speeches_.push_back(decode<Speech>(names_, message.body).words);
      case Kind::party:
        party_ = decode<PartyNews>(names_, message.body);
        if (is_admitted()) heartbeat_.set_limit(party_.silence_limit);
        return;
      case Kind::briefing:
        return briefed_.apply(decode<Briefing>(names_, message.body));
      case Kind::course_end:
        return course_ends_.push_back(decode<CourseEnd>(names_, message.body));
      case Kind::pack_list:
        servers_packs_ = decode<PackList>(names_, message.body);
        return;
      case Kind::farewell:
        farewell_ = decode<Farewell>(names_, message.body);
        return;
      default:
        awaited_ = message;
    }
  }

  const RowNames& names_;
  asio::io_context io_{1};
  Tcp::socket socket_;
  Heartbeat heartbeat_{socket_.native_handle(), frame(names_, Pulse{})};
  std::vector<char> chunk_ = std::vector<char>(1 << 16);
  Inbox inbox_;
  std::string game_;
  wire::ViewDecoder view_decoder_;
  int32_t seat_ = 0;
  std::vector<Update> updates_;
  std::deque<std::string> speeches_;
  std::optional<Inbox::RawMessage> awaited_;
  wire::Held<Response> response_;
  BriefedAnswers briefed_;
  int32_t courses_set_ = 0;  // That have not ended, as far as the view shows.
  std::vector<CourseEnd> course_ends_;
  CourseNews course_news_{};
  PackList servers_packs_;
  PartyNews party_;
  std::optional<Farewell> farewell_;
};

}  // namespace spn::net
