#include "network.hpp"

#include <fcntl.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/basic_stream.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <csignal>
#include <deque>
#include <map>

#include "resolve_address.hpp"

namespace spn::web {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;

using Tcp = asio::ip::tcp;
using ErrorCode = boost::system::error_code;
using Executor = asio::io_context::executor_type;
// Its rate counts every byte, so it also holds back pings, which Beast answers by itself.
using Stream = beast::basic_stream<Tcp, Executor, beast::simple_rate_policy>;

constexpr size_t largest_request = 16 << 10;
constexpr size_t bytes_a_second = 4 << 10;
constexpr size_t most_unanswered = 256;
constexpr int kernel_backlog = 64 << 10;
constexpr std::chrono::seconds patience{10};
constexpr std::chrono::seconds longest_silence{60};  // It is pinged half way through.

std::string spelling_of(const asio::ip::address& address) {
  if (address.is_v6() && address.to_v6().is_v4_mapped())
    return make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
  return address.is_v6() ? "[" + address.to_string() + "]" : address.to_string();
}

Network::Address address_of(const Tcp::endpoint& where) {
  return {spelling_of(where.address()), where.port(), where.address().is_loopback(),
          where.address().is_unspecified()};
}

// Or every game that is started would hold it open.
void keep_from_children(int descriptor) { fcntl(descriptor, F_SETFD, FD_CLOEXEC); }

class Connection;

struct Connections {
  Site* site = nullptr;
  std::map<SocketId, std::shared_ptr<Connection>> unanswered, sockets;  // Oldest first.
};

// One request and its response, or else a WebSocket.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Stream::socket_type socket, SocketId id, Connections& all)
      : socket_(std::move(socket)), id_(id), all_(all) {}

  void start() {
    ErrorCode gone;  // The first read finds that out too.
    auto& tcp = stream().socket();
    keep_from_children(tcp.native_handle());
    std::ignore = tcp.set_option(Tcp::no_delay(true), gone);
    std::ignore = tcp.set_option(Tcp::socket::send_buffer_size(kernel_backlog), gone);
    request_.peer = spelling_of(tcp.remote_endpoint(gone).address());
    request_.local = spelling_of(tcp.local_endpoint(gone).address());
    parser_.header_limit(largest_request);
    stream().expires_after(patience);
    http::async_read(stream(), received_, parser_, then(&Connection::answer));
  }

  void send(Message message) {
    if (is_closing_) return;
    backlog_ += message.bytes->size();
    unsent_.push_back(std::move(message));
    if (unsent_.size() == 1) write();
  }

  size_t backlog() const { return backlog_; }

  void close() {
    if (std::exchange(is_closing_, true)) return;
    if (unsent_.empty()) write();
    // One that will not read must not stay for ever by going on writing.
    deadline_.expires_after(patience);
    deadline_.async_wait([weak = weak_from_this()](ErrorCode /*error*/) {
      if (const auto self = weak.lock()) self->drop();
    });
  }

  void drop() {
    const auto self = shared_from_this();
    stream().close();
    all_.unanswered.erase(id_);
    if (all_.sockets.erase(id_) > 0) all_.site->closed(id_);
  }

 private:
  // Goes on to a step, unless the last has failed.
  struct Continuation {
    void operator()(ErrorCode error, size_t /*bytes*/ = 0) const {
      ((*self).*(error ? &Connection::drop : step))();
    }

    std::shared_ptr<Connection> self;
    void (Connection::*step)();
  };
  Continuation then(void (Connection::*step)()) { return {shared_from_this(), step}; }

  Stream& stream() { return socket_.next_layer(); }
  bool is_open() const { return all_.sockets.contains(id_); }

  void answer() {
    const auto& asked = parser_.get();
    request_.method = std::string(asked.method_string());
    request_.target = std::string(asked.target());
    if (asked.count(http::field::host) == 1) request_.host = std::string(asked[http::field::host]);
    request_.origin = std::string(asked[http::field::origin]);
    for (auto [line, end] = asked.equal_range("X-Forwarded-For"); line != end; ++line)
      request_.forwarded_for = std::string(line->value());
    request_.wants_socket = websocket::is_upgrade(asked);

    Response response = all_.site->answer(request_);
    if (response.status == Response::opens_socket) return upgrade();
    response_.result(response.status);
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    response_.body() = std::move(response.body);
    response_.keep_alive(false);
    response_.prepare_payload();
    if (asked.method() == http::verb::head) response_.body().clear();
    http::async_write(stream(), response_, then(&Connection::drop));
  }

  void upgrade() {
    stream().expires_never();
    stream().rate_policy().read_limit(bytes_a_second);
    socket_.set_option(websocket::stream_base::timeout{patience, longest_silence, true});
    socket_.read_message_max(Network::largest_message);
    socket_.auto_fragment(false);
    socket_.async_accept(parser_.get(), then(&Connection::open));
  }

  void open() {
    if (all_.unanswered.erase(id_) == 0) return;
    all_.sockets[id_] = shared_from_this();
    all_.site->opened(id_, request_);
    read();
  }

  void read() {
    received_.clear();
    socket_.async_read(received_, then(&Connection::deliver));
  }

  void deliver() {
    if (!is_open()) return;
    const std::string_view message(static_cast<const char*>(received_.cdata().data()),
                                   received_.size());
    if (!is_closing_) all_.site->received(id_, message);
    read();
  }

  void write() {
    if (unsent_.empty())
      return socket_.async_close(websocket::close_code::normal, then(&Connection::drop));
    socket_.text(unsent_.front().is_text);
    socket_.async_write(asio::buffer(*unsent_.front().bytes), then(&Connection::write_next));
  }

  void write_next() {
    if (!is_open()) return;
    backlog_ -= unsent_.front().bytes->size();
    unsent_.pop_front();
    if (!unsent_.empty() || is_closing_) return write();
    all_.site->drained(id_);
  }

  websocket::stream<Stream, false> socket_;  // With no compression.
  SocketId id_;
  Connections& all_;
  asio::steady_timer deadline_{socket_.get_executor()};
  beast::flat_buffer received_{largest_request};
  http::request_parser<http::empty_body> parser_;
  http::response<http::string_body> response_;
  Request request_;
  std::deque<Message> unsent_;
  size_t backlog_ = 0;
  bool is_closing_ = false;
};

// A descriptor that is somebody else's to close.
struct Watched {
  Watched(asio::io_context& io, int number, std::function<void()> call)
      : descriptor(io, number), on_readable(std::move(call)) {}

  asio::posix::stream_descriptor descriptor;
  std::function<void()> on_readable;
};

void keep_watching(const std::shared_ptr<Watched>& watched) {
  watched->descriptor.async_wait(asio::posix::descriptor_base::wait_read, [watched](ErrorCode) {
    if (watched->descriptor.is_open()) watched->on_readable();
    if (watched->descriptor.is_open()) keep_watching(watched);
  });
}

}  // namespace

struct Network::Loop {
  void after(Clock::duration delay, std::function<void()> work) {
    const auto timer = std::make_shared<asio::steady_timer>(io, delay);
    timer->async_wait([timer, work = std::move(work)](ErrorCode /*error*/) { work(); });
  }

  void accept() {
    acceptor.async_accept(io.get_executor(), [this](ErrorCode error, Stream::socket_type socket) {
      if (!acceptor.is_open()) return;
      // As when it has run out of descriptors.
      if (error) return after(std::chrono::milliseconds(100), [this] { accept(); });
      // The oldest makes way, so that nobody can shut the door by standing in it.
      if (all.unanswered.size() >= most_unanswered) all.unanswered.begin()->second->drop();
      const auto connection = std::make_shared<Connection>(std::move(socket), ++last_id, all);
      all.unanswered[last_id] = connection;
      connection->start();
      accept();
    });
  }

  Connection* find(SocketId socket) const {
    const auto found = all.sockets.find(socket);
    return found == all.sockets.end() ? nullptr : found->second.get();
  }

  asio::io_context io{1};
  Tcp::acceptor acceptor{io};
  asio::signal_set signals{io, SIGINT, SIGTERM};
  Connections all;
  std::map<int, std::shared_ptr<Watched>> watched;
  SocketId last_id = 0;
};

Network::Network() : loop_(std::make_unique<Loop>()) {
  // Under nohup a hang-up is ignored already, and the server is meant to outlive its terminal.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) loop_->signals.add(SIGHUP);
}

Network::~Network() = default;

Network::Address Network::resolve(std::string_view address) {
  return address_of(*resolve_address(loop_->io, address).begin());
}

Network::Address Network::listen(std::string_view address) {
  loop_->acceptor = listen_on(loop_->io, address);
  keep_from_children(loop_->acceptor.native_handle());
  return address_of(loop_->acceptor.local_endpoint());
}

void Network::run(Site& site, std::function<void()> on_signal) {
  loop_->all.site = &site;
  loop_->signals.async_wait([&](ErrorCode /*error*/, int /*number*/) {
    loop_->acceptor.close();
    on_signal();
  });
  loop_->accept();
  loop_->io.run();
}

void Network::stop() { loop_->io.stop(); }

void Network::send(SocketId socket, Message message) {
  if (Connection* connection = loop_->find(socket)) connection->send(std::move(message));
}

size_t Network::backlog(SocketId socket) const {
  const Connection* connection = loop_->find(socket);
  return connection != nullptr ? connection->backlog() : 0;
}

void Network::close(SocketId socket) {
  if (Connection* connection = loop_->find(socket)) connection->close();
}

void Network::after(Clock::duration delay, std::function<void()> work) {
  loop_->after(delay, std::move(work));
}

void Network::watch(int descriptor, std::function<void()> on_readable) {
  keep_watching(loop_->watched[descriptor] =
                    std::make_shared<Watched>(loop_->io, descriptor, std::move(on_readable)));
}

void Network::forget(int descriptor) {
  if (const auto found = loop_->watched.extract(descriptor)) found.mapped()->descriptor.release();
}

}  // namespace spn::web
