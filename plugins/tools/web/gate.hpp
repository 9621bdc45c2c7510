// Decides who may have the page and a socket, and serves the page's files.
#pragma once

#include <arpa/inet.h>
#include <fmt/format.h>

#include <map>
#include <spinneret/files.hpp>
#include <spinneret/words.hpp>

#include "network.hpp"
#include "secrets.hpp"

namespace spn::web {

// "example.org" of "example.org:8080", and "[::1]" of "[::1]:8080". Empty if it is neither.
inline std::string_view without_port(std::string_view host) {
  const size_t colon = host.rfind(':');
  if (colon == std::string_view::npos || host.ends_with(']')) return host;
  return parse_integer(host.substr(colon + 1)) ? host.substr(0, colon) : "";
}

inline bool is_this_machine(std::string_view name) {
  in_addr address{};
  if (inet_pton(AF_INET, std::string(name).c_str(), &address) == 1) return name.starts_with("127.");
  return name == "localhost" || name == "[::1]";
}

// Whom a request counts against, for the limits on one address. Empty for this machine, which has
// none. A proxy here says whom it speaks for. An IPv6 user has a whole network of addresses.
inline std::string client_of(const Request& request) {
  std::string_view name = request.peer;
  if (is_this_machine(name)) {
    name = request.forwarded_for;
    name = trimmed(name.substr(name.rfind(',') + 1));
  }
  if (is_this_machine(name) || name == "::1") return "";
  if (name.starts_with('[')) name = name.substr(1, name.find_first_of("%]") - 1);
  in6_addr wide{};
  if (inet_pton(AF_INET6, std::string(name).c_str(), &wide) != 1 || IN6_IS_ADDR_V4MAPPED(&wide))
    return std::string(name.substr(0, INET6_ADDRSTRLEN));
  return {wide.s6_addr, wide.s6_addr + 8};
}

// Where visitors find the server, if not at the address that it listens on.
struct PublicUrl {
  PublicUrl() = default;
  explicit PublicUrl(std::string_view given) : whole(given) {
    if (!whole.ends_with('/')) whole += '/';
    const bool has_scheme = whole.starts_with("http://") || whole.starts_with("https://");
    const size_t start = whole.find("//") + 2;
    const size_t end = whole.find('/', start);
    if (has_scheme && end != std::string::npos) {
      origin = lower_case(whole.substr(0, end));
      name = without_port(std::string_view(origin).substr(start));
    }
    if (name.empty() || whole.find_first_of("?#@ ") != std::string::npos)
      throw Failure(fmt::format("--url: \"{}\" is not a URL such as https://example.org", given));
    // A browser leaves out the usual port.
    const std::string usual = whole.starts_with("https") ? ":443" : ":80";
    if (origin.ends_with(usual)) origin.resize(origin.size() - usual.size());
  }

  std::string whole, origin, name;
};

class Gate {
 public:
  // With an empty key, anybody may come in.
  Gate(const Path& page, const std::string& key, PublicUrl url)
      : prefix_(key.empty() ? "/" : "/" + key + "/"), url_(std::move(url)) {
    const std::map<Path, const char*> types{{".html", "text/html; charset=utf-8"},
                                            {".css", "text/css; charset=utf-8"},
                                            {".js", "text/javascript; charset=utf-8"},
                                            {".svg", "image/svg+xml"}};
    for (const auto& entry : std::filesystem::directory_iterator(page)) {
      const Path& path = entry.path();
      if (const auto type = types.find(path.extension()); type != types.end())
        files_[path.filename()] = response(200, read_text(path, largest_file), type->second);
    }
    files_[""] = files_["index.html"];
  }

  Response answer(const Request& request) const {
    if (!knows_itself_as(request))
      return response(403, "This server does not go by that name. Its --url gives it one.\n");
    std::string_view path = request.target;
    path = path.substr(0, path.find('?'));
    if (path.size() + 1 == prefix_.size() && starts_with_secret(std::string(path) + '/', prefix_))
      return {308, "", {{"Location", prefix_}}};  // The link has lost its last slash.
    if (!starts_with_secret(path, prefix_))
      return response(403, "This game is private. Open the whole link that you were sent.\n");
    if (request.method != "GET" && request.method != "HEAD")
      return response(405, "Only GET and HEAD are served.\n");
    path.remove_prefix(prefix_.size());
    if (path == "socket" && request.wants_socket) {
      return comes_from_the_page(request) ? Response{Response::opens_socket}
                                          : response(403, "Only this server's page may connect.\n");
    }
    const auto file = files_.find(path);
    return file != files_.end() ? file->second : response(404, "There is no such page.\n");
  }

  static Response response(unsigned status, std::string body,
                           const char* type = "text/plain; charset=utf-8") {
    return {status,
            std::move(body),
            {{"Content-Type", type},
             {"Content-Security-Policy",
              "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
             {"X-Content-Type-Options", "nosniff"},
             {"Referrer-Policy", "no-referrer"},
             {"Cache-Control", "no-cache"}}};
  }

 private:
  static constexpr size_t largest_file = 1 << 20;

  // Or another site could point its own name at this machine, and pass for the page. Any port will
  // do, since a tunnel has one of its own.
  bool knows_itself_as(const Request& request) const {
    const std::string name = lower_case(without_port(request.host));
    return !name.empty() && (is_this_machine(name) || name == request.local || name == url_.name);
  }

  bool comes_from_the_page(const Request& request) const {
    const std::string origin = lower_case(request.origin);
    if (!origin.empty() && origin == url_.origin) return true;
    const std::string host = lower_case(request.host);
    return without_port(host) != url_.name && origin == "http://" + host;
  }

  std::string prefix_;
  PublicUrl url_;
  std::map<std::string, Response, std::less<>> files_;
};

}  // namespace spn::web
