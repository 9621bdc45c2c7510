// The server's end of one socket, with its limits.
#pragma once

#include "briefer.hpp"
#include "broadcast.hpp"
#include "course_runner.hpp"
#include "rate_limit.hpp"
#include "sockets.hpp"

namespace spn::net {

class Connection : public std::enable_shared_from_this<Connection> {
 public:
  class Owner {
   public:
    virtual ~Owner() = default;
    virtual void receive(Connection& from, const Inbox::RawMessage& message) = 0;
    virtual void lose(Connection& closed) = 0;
  };

  Connection(Tcp::socket socket, const RowNames& names, Owner& owner, int32_t messages_a_second)
      : socket_(std::move(socket)),
        timer_(socket_.get_executor()),
        names_(names),
        owner_(owner),
        messages_(messages_a_second, messages_a_second) {
    ErrorCode ignored;
    std::ignore = socket_.set_option(Tcp::no_delay(true), ignored);
    std::ignore = socket_.set_option(asio::socket_base::keep_alive(true), ignored);
  }

  void start() { read_next(); }

  // Nothing goes until it is flushed.
  void queue(const SharedBytes& bytes) {
    if (closed_) return;
    queued_size_ += bytes->size();
    queued_.push_back(bytes);
    if (queued_size_ > largest_queue) close();
  }

  // An update is no use without those before it. One that falls behind, perhaps only because its
  // player is reading a menu, is sent none until it has caught up, and then the whole view.
  void queue_update(const SharedBytes& bytes) {
    behind = behind || is_backed_up();
    if (!behind) queue(bytes);
  }
  bool is_backed_up() const { return queued_size_ > largest_backlog; }

  void flush() {
    if (closed_ || queued_.empty() || !sending_.empty()) return;
    for (const SharedBytes& bytes : std::exchange(queued_, {})) sending_ += *bytes;
    queued_size_ = 0;
    asio::async_write(socket_, asio::buffer(sending_),
                      [self = shared_from_this()](ErrorCode error, size_t /*sent*/) {
                        self->sending_.clear();
                        if (error || (self->leaving_ && self->queued_.empty()))
                          return self->close();
                        self->flush();
                      });
  }

  void dismiss(const Farewell& farewell) {
    if (std::exchange(leaving_, true)) return;
    queue(shared_frame(names_, farewell));
    flush();
    since = Clock::now();
  }

  void close() {
    if (std::exchange(closed_, true)) return;
    ErrorCode ignored;
    std::ignore = socket_.close(ignored);
    timer_.cancel();
    // Later, as the owner may be going through its connections.
    asio::post(socket_.get_executor(), [self = shared_from_this()] { self->owner_.lose(*self); });
  }

  bool is_leaving() const { return leaving_ || closed_; }

  Clock::time_point since = Clock::now();  // When it came, or was dismissed.
  bool admitted = false;
  int32_t seat = -1;       // The hero it commands, if any.
  int32_t following = -1;  // The hero whose view it is sent.
  bool watching = false;   // Its hero has fallen, and its player has seen that.
  bool behind = true;
  // Counted at the server's ticks, so that a server that was held up blames nobody else.
  std::chrono::seconds silence{};
  std::optional<Briefer> briefer;
  std::optional<CourseRunner> course;
  RateLimit speech{1, 5};
  RateLimit speech_warnings{1, 1};

 private:
  static constexpr size_t largest_backlog = 256 << 10;
  static constexpr size_t largest_queue = 4 << 20;

  // One message at a time, and then everyone else's turn. One that sends too fast is read no
  // faster.
  void read_next() {
    if (is_leaving()) return;
    if (messages_.next() > Clock::now()) {
      timer_.expires_at(messages_.next());
      timer_.async_wait([self = shared_from_this()](ErrorCode /*error*/) { self->read_next(); });
      return;
    }
    try {
      const std::optional<Inbox::RawMessage> message =
          inbox_.take(admitted ? largest_from_client : largest_hello);
      if (!message) return read();
      messages_.spend();
      silence = {};
      owner_.receive(*this, *message);
      asio::post(socket_.get_executor(), [self = shared_from_this()] { self->read_next(); });
    } catch (const Garbled& error) {
      dismiss({error.what()});
    }
  }

  void read() {
    socket_.async_read_some(asio::buffer(chunk_),
                            [self = shared_from_this()](ErrorCode error, size_t size) {
                              if (error) return self->close();
                              self->inbox_.add({self->chunk_.data(), size});
                              self->read_next();
                            });
  }

  Tcp::socket socket_;
  asio::steady_timer timer_;
  const RowNames& names_;
  Owner& owner_;
  RateLimit messages_;
  Inbox inbox_;
  std::array<char, 4096> chunk_{};
  std::vector<SharedBytes> queued_;
  size_t queued_size_ = 0;
  std::string sending_;
  bool leaving_ = false;
  bool closed_ = false;
};

}  // namespace spn::net
