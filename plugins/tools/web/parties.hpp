// Each party is an ordinary `spinneret serve`, which visitors' games and terminals `join` alike.
// It runs while it is in use, and is started again by whoever next opens its link.
#pragma once

#include <fmt/format.h>

#include <set>

#include "homes.hpp"
#include "process.hpp"

namespace spn::web {

struct PartyPorts {
  std::string host;
  uint16_t first = 0;  // Or 0, for any that are free.
};

class Parties {
 public:
  static constexpr int32_t most_running = 32;

  struct Party {
    bool is_ready() const { return !code.empty() && !process->is_stopping(); }

    int32_t slot = 0;
    std::string port, code;  // Empty until it has printed them.
    std::set<Path> members;  // The homes of the visitors who have been in it.
    Clock::time_point last_used = Clock::now();
    std::unique_ptr<Process> process;
  };

  // `changed` hears when one is ready or has ended, and why if it never was ready.
  using Listener = std::function<void(const std::string& id, const std::string& trouble)>;

  Parties(Network& network, Homes& homes, Invocation command, PartyPorts ports, Listener changed)
      : network_(network),
        homes_(homes),
        command_(std::move(command)),
        ports_(std::move(ports)),
        changed_(std::move(changed)) {}

  const std::string& host() const { return ports_.host; }
  bool any_running() const { return !running_.empty(); }
  bool is_full() const { return std::ssize(running_) >= most_running; }

  Party* find(const std::string& id) {
    const auto found = running_.find(id);
    return found == running_.end() ? nullptr : &found->second;
  }

  void start(const std::string& id) {
    int32_t slot = 0;
    while (std::ranges::any_of(running_, [&](const auto& one) { return one.second.slot == slot; }))
      ++slot;
    const int32_t port = ports_.first == 0 ? 0 : ports_.first + slot;
    homes_.open(homes_.of_party(id));
    auto process = std::make_unique<Process>(
        network_,
        Invocation(command_).subcommand("serve") + fmt::format("--listen={}:{}", ports_.host, port),
        homes_.of_party(id),
        Process::Listener{.ended = [this, id] { end(id); },
                          .printed = [this, id](std::string_view line) { overhear(id, line); }});
    running_[id] = {.slot = slot, .process = std::move(process)};
  }

  // For a visitor's game, which may have a hero there already.
  Invocation command_to_join(const Party& party, const std::string& hero) const {
    Invocation command = Invocation(command_).subcommand("join") +
                         fmt::format("{}:{}", ports_.host, party.port) + ("--code=" + party.code);
    return hero.empty() ? command : command + ("--name=" + hero);
  }

  // Terminals may be playing where no visitor is, and then its files go on changing.
  void stop_idle(Clock::duration limit) {
    for (auto& [id, party] : running_) {
      party.process->kill_if_overdue();
      if (Clock::now() - party.last_used < limit) continue;
      const std::vector<Path> files = files_in(homes_.of_party(id));
      std::error_code gone;
      if (files.empty() ||
          fs::file_time_type::clock::now() - last_write_time(files.front(), gone) >= limit)
        party.process->stop();
      party.last_used += limit / 10;
    }
  }

  void stop_all() {
    for (auto& [id, party] : running_) party.process->stop();
  }

  void measure_all() {
    for (const auto& [id, party] : running_) homes_.measure(homes_.of_party(id));
  }

 private:
  // "To join: spinneret join HOST:PORT --code CODE ..."
  void overhear(const std::string& id, std::string_view line) {
    Party& party = running_.at(id);
    if (!party.code.empty()) return;
    const Words words = items_of(line, ' ');
    const auto option = std::find(words.begin(), words.end(), "--code");
    if (option == words.begin() || words.end() - option < 2) return;
    party.port = option[-1].substr(option[-1].rfind(':') + 1);
    party.code = option[1];
    changed_(id, "");
  }

  // With no save its run is over, or never began.
  void end(const std::string& id) {
    const Party party = std::move(running_.extract(id).mapped());
    const Path home = homes_.of_party(id);
    homes_.measure(home);
    if (files_in(home, ".save").empty()) {
      for (const Path& member : party.members) give_replays(home, member);
      homes_.erase(home);
    }
    const bool failed = party.code.empty() && !party.process->is_stopping();
    changed_(id, failed ? "The party could not be started. " + party.process->last_line() : "");
  }

  void give_replays(const Path& party, const Path& visitor) const {
    std::error_code lost;
    for (const Path& replay : files_in(party / "parties/recordings")) {
      create_directory(visitor / "recordings", lost);
      create_hard_link(replay, visitor / "recordings" / replay.filename(), lost);
    }
    if (homes_.has(visitor)) homes_.measure(visitor);
  }

  Network& network_;
  Homes& homes_;
  Invocation command_;
  PartyPorts ports_;
  Listener changed_;
  std::map<std::string, Party> running_;
};

}  // namespace spn::web
