// Boost.Asio.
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
#include "resolve_address.hpp"

namespace spn::net {

namespace asio = boost::asio;
using Tcp = asio::ip::tcp;
using ErrorCode = boost::system::error_code;
using Clock = std::chrono::steady_clock;

}  // namespace spn::net
