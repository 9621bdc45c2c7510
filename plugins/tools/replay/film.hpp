// What a seat saw, in a form that needs none of the packs that made it. docs/files.md describes it.
#pragma once

#include <spinneret/affixes.hpp>

#include "wire/change.hpp"

namespace spn::replay {

inline constexpr size_t largest_take = size_t{16} << 20;  // Unpacked.

// A row, with all that it takes to show it. Each list holds its facet, or nothing.
struct Prop {
  std::string table, id;
  std::vector<Look> look;
  std::vector<Message> message;
  std::vector<GaugeStyle> gauge_style;
  std::vector<Affix> affix;
};

// The answers that a watcher can ask for, each a section of its own.
enum Page : int32_t {
  about_the_hero,  // Its phrases.
  ledger_list,     // Their rows.
  first_ledger     // The phrases of each of those in turn.
};
inline constexpr int32_t most_ledgers = 256;

// What is seen after a command.
struct Frame {
  wire::Change change;
  std::vector<wire::Patch> pages;
};

// A frame, and what can be known of it without reading it.
struct Shot {
  int32_t turns = 0;     // Since the last shot of its take, or else since the run began.
  bool whole = false;    // It owes nothing to earlier ones.
  bool arrival = false;  // At a stage.
  std::string frame;
};

// Shots that are packed together.
struct Take {
  bool opening = false;            // The first since play began or resumed: rows are numbered anew.
  std::vector<std::string> props;  // As bytes: those that have no number yet, in order.
  std::vector<Shot> shots;
};

// Between bytes and the text of a recording. `decompress` throws if that is damaged or too large.
std::string compress(std::string_view bytes);
std::string decompress(std::string_view compressed);

void go_through(auto& wire, Frame& it) { wire(it.change, it.pages); }
void go_through(auto& wire, Shot& it) { wire(it.turns, it.whole, it.arrival, it.frame); }
void go_through(auto& wire, Take& it) { wire(it.opening, it.props, it.shots); }
void go_through(auto& wire, Prop& it) {
  wire(it.table, it.id, it.look, it.message, it.gauge_style);
  if (it.table == "affixes") wire(it.affix);
}

}  // namespace spn::replay

namespace spn::wire {

void go_through(auto& wire, spn_colour& it) { wire.choice(it, SPN_WHITE); }
void go_through(auto& wire, spn_grammar& it) { wire.choice(it, SPN_PROPER); }
void go_through(auto& wire, spn_tone& it) { wire.choice(it, SPN_TONE_TRIUMPH); }

void go_through(auto& wire, Look& it) {
  auto& [name, plural, grammar, description, glyph, ascii, colour, background] = it;
  wire(name, plural, grammar, description, glyph, ascii, colour, background);
}

void go_through(auto& wire, Message& it) {
  auto& [words, own_words, tone, hurt_tone, interrupts, personal] = it;
  wire(words, own_words, tone, hurt_tone, interrupts, personal);
}

void go_through(auto& wire, Affix& it) { wire(it.before, it.after); }

void go_through(auto& wire, GaugeStyle& it) {
  auto& [bar, order, purposes] = it;
  wire(bar, order, purposes);
}

}  // namespace spn::wire
