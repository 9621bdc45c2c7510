// `spinneret web`.
#pragma once

#include <spinneret/tool.hpp>

#include "server.hpp"

namespace spn::web {

struct WebOptions {
  Text listen{};
  bool is_public = false;
  Text url{};
  Text party_listen{};
  int32_t games = Limits{}.games;
  int32_t connections = Limits{}.connections;
  int32_t idle = Limits{}.idle_seconds;
  int32_t disk = 2048;

  static void describe(Fields<WebOptions>& field) {
    field(&WebOptions::listen, "listen",
          "HOST:PORT; otherwise 127.0.0.1:7118, which only this machine can reach");
    field(&WebOptions::is_public, "public",
          "Let anybody in, with no secret in the link; without --listen, on 0.0.0.0:7118");
    field(&WebOptions::url, "url", "Where visitors find it, if by a name or through a proxy");
    field(&WebOptions::party_listen, "party_listen",
          "HOST:PORT, the first of 32 for terminals to join parties on; otherwise any on loopback");
    field(&WebOptions::games, "games", "The most games at once, normally 250").range(1, 10'000);
    field(&WebOptions::connections, "connections", "The most open pages, normally 1000")
        .range(1, 100'000);
    field(&WebOptions::idle, "idle", "Seconds without a key until a game is closed, normally 900")
        .range(1, 86'400);
    field(&WebOptions::disk, "disk", "The most MiB of visitors' files, normally 2048")
        .range(1, INT32_MAX);
  }
};

class WebCommand : public Tool {
 public:
  static void declare(Declarations& declare) {
    declare.subcommand<&WebCommand::run>("web", "Serve the game to browsers");
  }

  explicit WebCommand(const Context& context) : Tool(context) {}

 private:
  int32_t run(const WebOptions& options) const {
    prepare_process();
    const PublicUrl url = options.url.size > 0 ? PublicUrl(text(options.url)) : PublicUrl();
    Homes homes(Path(folder(SPN_FOLDER_DATA)) / "web", static_cast<uint64_t>(options.disk) << 20U);
    const std::string key = options.is_public ? "" : homes.key();
    const Gate gate(Path(folder(SPN_FOLDER_SHARED)) / "web/page", key, url);

    Network network;
    const auto given_or = [](Text given, const char* usual) {
      return given.size > 0 ? text(given) : usual;
    };
    const auto parties = network.resolve(given_or(options.party_listen, "127.0.0.1:0"));
    const auto where = network.listen(
        given_or(options.listen, options.is_public ? "0.0.0.0:7118" : "127.0.0.1:7118"));
    Server server(*this, network, gate, homes, {parties.host, parties.port},
                  {options.games, options.connections, options.idle});
    print_link(where, url, key);
    server.run();
    fmt::print("The server has stopped.\n");
    return 0;
  }

  static void prepare_process() {
    if (sodium_init() < 0) throw Failure("there is no source of random numbers for secrets");
    // Neither a closed log nor a full disk should end everybody's game.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);  // If it were ignored, how a game ended would be lost.
    rlimit descriptors{};
    getrlimit(RLIMIT_NOFILE, &descriptors);
    descriptors.rlim_cur = descriptors.rlim_max;
    setrlimit(RLIMIT_NOFILE, &descriptors);
  }

  static void print_link(const Network::Address& where, const PublicUrl& url,
                         const std::string& key) {
    const std::string direct =
        fmt::format("http://{}:{}/", where.is_any ? "localhost" : where.host, where.port);
    fmt::print("To play, open {}{}{}\n", url.whole.empty() ? direct : url.whole, key,
               key.empty() ? "" : "/");
    if (!url.whole.empty()) fmt::print("It is listening on {}:{}.\n", where.host, where.port);
    if (where.is_any && url.whole.empty())
      fmt::print("From another machine, put this one's IP address in place of localhost.\n");
    if (!where.is_loopback)
      fmt::print("Other machines can reach this server, and its traffic is not encrypted.\n");
    fmt::print("{} Ctrl-C saves every game and stops.\n",
               key.empty() ? "Anybody may come in." : "Whoever has the link may come in.");
    std::fflush(stdout);
  }
};

}  // namespace spn::web
