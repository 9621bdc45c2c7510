// The far end of a seat: a server, as something to look at, ask and submit to.
#pragma once

#include <poll.h>

#include <deque>
#include <spinneret/seat.hpp>

#include "protocol.hpp"
#include "sockets.hpp"
#include "wire/view_decoder.hpp"

namespace spn::net {

// Updates are applied only by `catch_up` and `submit`, so a view stays still while it is being
// read.
class Client {
 public:
  Client(const RowNames& names, std::string_view address) : names_(names) {
    ErrorCode error;
    asio::connect(socket_, resolve(io_, address), error);
    if (error) throw Failure(fmt::format("cannot reach {}: {}", address, error.message()));
    socket_.set_option(Tcp::no_delay(true), error);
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
  std::deque<std::string> take_speeches() { return std::exchange(speeches_, {}); }

  template <class Message>
  void send(const Message& message) {
    ErrorCode error;  // Reading will tell of it, after any last words.
    asio::write(socket_, asio::buffer(frame(names_, message)), error);
  }

  // Takes in whatever has come, waiting that long if nothing has.
  void catch_up(int32_t milliseconds = 0) {
    if (updates_.empty()) receive(milliseconds);
    for (const Update& update : std::exchange(updates_, {})) {
      view_decoder_.apply(names_, update.change);
      seat_ = update.seat;
    }
  }

  const View& view(uint32_t parts) { return view_decoder_.look(parts); }

  const Answer& ask(const Question& question) {
    send(Query{question.topic, to_send(question.command)});
    response_ = await<Response>();
    Answer& answer = response_.value.answer;
    // It is about a map that an update has yet to bring.
    if (!updates_.empty() &&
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

  void fail(const char* reason) {
    if (!farewell_) farewell_ = Farewell{reason};
  }

 private:
  static constexpr int32_t patience = 15'000;
  static constexpr size_t most_held = 10'000;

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
    for (const auto deadline = Clock::now() + std::chrono::milliseconds(patience);
         !awaited_ && !farewell_;) {
      receive(1000);
      if (!awaited_ && Clock::now() > deadline) fail("the server has stopped answering");
    }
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
    if (error) return fail("the connection to the server is lost; join again to carry on");
    inbox_.add({chunk_.data(), size});
    while (true) {
      const auto message = inbox_.take(largest_from_server);
      if (!message) return;
      sort(*message);
    }
  }

  void sort(const Inbox::RawMessage& message) {
    if (updates_.size() + speeches_.size() > most_held) throw Garbled("the server sends too much");
    switch (message.kind) {
      case Kind::update:
        return updates_.push_back(decode<Update>(names_, message.body));
      case Kind::speech:
        return speeches_.push_back(decode<Speech>(names_, message.body).words);
      case Kind::party:
        party_ = decode<PartyNews>(names_, message.body);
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
  Tcp::socket socket_{io_};
  std::vector<char> chunk_ = std::vector<char>(1 << 16);
  Inbox inbox_;
  std::string game_;
  wire::ViewDecoder view_decoder_;
  int32_t seat_ = 0;
  std::vector<Update> updates_;
  std::deque<std::string> speeches_;
  std::optional<Inbox::RawMessage> awaited_;
  wire::Held<Response> response_;
  PartyNews party_;
  std::optional<Farewell> farewell_;
};

}  // namespace spn::net
