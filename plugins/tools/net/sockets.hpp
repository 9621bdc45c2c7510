// Boost.Asio, and finding an address.
#pragma once

#include <utility>  // Before Asio, which in Boost 1.74 uses it without saying so.
// Kept apart, so that sorting leaves the order alone.
#include <fmt/format.h>

#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>

#include "frames.hpp"

namespace spn::net {

namespace asio = boost::asio;
using Tcp = asio::ip::tcp;
using ErrorCode = boost::system::error_code;
using Clock = std::chrono::steady_clock;

// "HOST:PORT", with an IPv6 host in brackets.
inline Tcp::resolver::results_type resolve(asio::io_context& io, std::string_view address) {
  const size_t colon = address.rfind(':');
  const std::string_view port = colon == std::string_view::npos ? "" : address.substr(colon + 1);
  std::string_view host = address.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  const bool numbered = !port.empty() && port.size() <= 5 &&
                        port.find_first_not_of("0123456789") == std::string_view::npos;
  if (host.empty() || !numbered || std::stoi(std::string(port)) > 65535) {
    throw Failure(fmt::format("\"{}\" is not HOST:PORT, as in 127.0.0.1:7117", address));
  }
  ErrorCode error;
  auto found = Tcp::resolver(io).resolve(std::string(host), std::string(port),
                                         Tcp::resolver::numeric_service, error);
  if (error) throw Failure(fmt::format("cannot find {}: {}", host, error.message()));
  return found;
}

}  // namespace spn::net
