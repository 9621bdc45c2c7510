#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spinneret/turns.h>

#include "line_reader.hpp"

namespace spn::replay {

// Plays a recording into a new world, and holds the world to each seal on the way.
class CommandPlayback {
 public:
  // To see what other packs make of the commands, play `regardless` of seals and of packs.
  enum Manner { faithfully, regardless };

  CommandPlayback(const Tool& tool, std::string path, Manner manner = faithfully)
      : tool_(tool),
        manner_(manner),
        lines_(std::move(path)),
        header_(lines_.header()),
        world_(tool, header_.seed) {
    world_.check();
    compare_packs(header_);
  }

  const World& world() const { return world_; }
  int64_t seals() const { return seals_; }
  int64_t unsealed_commands() const { return unsealed_commands_; }
  bool torn() const { return torn_; }
  // Each seat that gave a command or has a film, and whether it has one.
  const std::map<int32_t, bool>& seats() const { return seats_; }
  // The turn at which play last stopped in good order. All of the film until then was written.
  int32_t last_stop() const { return last_stop_; }

  // Runs the next command. False when there are no more.
  bool step() {
    while (lines_.advance()) {
      torn_ = lines_.is_torn();
      if (torn_) break;
      const Entry entry = read_entry();
      if (const auto* move = std::get_if<RecordedCommand>(&entry)) {
        submit(*move);
        return true;
      }
      if (const auto* header = std::get_if<Header>(&entry)) compare_packs(*header);
      if (const auto* seal = std::get_if<Seal>(&entry)) compare(*seal);
      if (const auto* film = std::get_if<FilmLine>(&entry)) note_film(*film);
    }
    return false;
  }

 private:
  Entry read_entry() const {
    try {
      return parse_entry(tool_, lines_.line());
    } catch (const UnknownRow& unknown) {
      throw other_rules(unknown.what());
    } catch (const Failure& failure) {
      throw lines_.fault(failure.what());
    }
  }

  void compare_packs(const Header& header) {
    if (manner_ == regardless) return;
    suspects_.clear();
    const auto loaded = Header::packs_of(tool_);
    std::vector<std::string> missing;
    for (const auto& [id, version] : header.packs) {
      if (!loaded.contains(id)) missing.push_back(fmt::format("\"{}\" {}", id, version));
    }
    if (!missing.empty()) {
      throw other_rules(fmt::format("the recording needs packs that are not loaded: {}",
                                    fmt::join(missing, ", ")));
    }
    std::vector<std::string> added;
    for (const auto& [id, version] : loaded) {
      const auto recorded = header.packs.find(id);
      if (recorded == header.packs.end()) {
        added.push_back(id);
      } else if (recorded->second != version) {
        suspects_ +=
            fmt::format(". It was recorded with \"{}\" {}, not {}", id, recorded->second, version);
      }
    }
    if (!added.empty())
      suspects_ += fmt::format(". It was recorded with fewer packs: try --disable {}",
                               fmt::join(added, ","));
  }

  void note_film(const FilmLine& film) {
    // Each seat's film is read in a pass of its own, so there must not be any number of them.
    if (film.seat < 0 || film.seat >= SPN_MOST_HEROES)
      throw lines_.fault(fmt::format("the film is damaged: there is no seat {}", film.seat));
    seats_[film.seat] = true;
  }

  void submit(const RecordedCommand& move) {
    const spn_reply reply = move.submit_to(world_);
    if (reply.reception == SPN_FAILED) throw lines_.fault(world_.status().reason);
    if (reply.reception == SPN_REFUSED) {
      const auto why = reply.refusal ? fmt::format(" ({})", tool_.id_of(reply.refusal)) : "";
      throw divergence(fmt::format("{} is refused{}", tool_.id_of(move.command.action), why));
    }
    ++unsealed_commands_;
    seats_.try_emplace(move.seat, false);
  }

  void compare(Seal recorded) {
    if (manner_ == regardless) return;
    const Seal actual = Seal::of(world_);
    std::vector<std::string> differing;
    if (actual.turn != recorded.turn)
      differing.push_back(fmt::format("the turn (recorded as {})", recorded.turn));
    for (const auto& [name, hash] : actual.digests) {
      const auto counterpart = recorded.digests.extract(name);
      if (counterpart.empty() || counterpart.mapped() != hash) differing.push_back(name);
    }
    for (const auto& [name, hash] : recorded.digests) differing.push_back(name);
    if (!differing.empty())
      throw divergence(fmt::format("these differ: {}", fmt::join(differing, ", ")));

    if (!is_seal_due(sealed_turn_, actual.turn)) last_stop_ = actual.turn;
    sealed_turn_ = actual.turn;
    unsealed_commands_ = 0;
    ++seals_;
  }

  Failure divergence(const std::string& sign) const {
    return other_rules(
        fmt::format("the game departs from the recording between turns {} and {}: {}", sealed_turn_,
                    world_.status().turn, sign));
  }

  Failure other_rules(std::string_view sign) const {
    return lines_.fault(fmt::format(
        "these are not the rules that made it, so it can be watched but not verified: {}{}", sign,
        suspects_));
  }

  const Tool& tool_;
  Manner manner_;
  LineReader lines_;
  Header header_;
  World world_;
  std::string suspects_;  // How the packs differ, which matters only if the game does too.
  std::map<int32_t, bool> seats_;
  int32_t sealed_turn_ = 0, last_stop_ = 0;
  int64_t seals_ = 0, unsealed_commands_ = 0;
  bool torn_ = false;
};

}  // namespace spn::replay
