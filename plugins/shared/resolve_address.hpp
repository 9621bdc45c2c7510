// "HOST:PORT", as the subcommands that use a network take it. An IPv6 host is in brackets.
#pragma once

#include <utility>  // Before Asio, which in Boost 1.74 uses it without saying so.
// Kept apart, so that sorting leaves the order alone.
#include <fmt/format.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <spinneret/context.hpp>

namespace spn {

inline boost::asio::ip::tcp::resolver::results_type resolve_address(boost::asio::io_context& io,
                                                                    std::string_view address) {
  using Resolver = boost::asio::ip::tcp::resolver;
  const size_t colon = address.rfind(':');
  const std::string_view port = colon == std::string_view::npos ? "" : address.substr(colon + 1);
  std::string_view host = address.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  const bool numbered = !port.empty() && port.size() <= 5 &&
                        port.find_first_not_of("0123456789") == std::string_view::npos;
  if (host.empty() || !numbered || std::stoi(std::string(port)) > 65535) {
    throw Failure(fmt::format("\"{}\" is not HOST:PORT, as in 127.0.0.1:7117", address));
  }
  boost::system::error_code error;
  auto found =
      Resolver(io).resolve(std::string(host), std::string(port), Resolver::numeric_service, error);
  if (error) throw Failure(fmt::format("cannot find {}: {}", host, error.message()));
  return found;
}

inline boost::asio::ip::tcp::acceptor listen_on(boost::asio::io_context& io,
                                                std::string_view address) {
  const boost::asio::ip::tcp::endpoint wanted = *resolve_address(io, address).begin();
  try {
    return {io, wanted};
  } catch (const boost::system::system_error& error) {
    throw Failure(fmt::format("cannot listen on {}: {}", address, error.code().message()));
  }
}

}  // namespace spn
