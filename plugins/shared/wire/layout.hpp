// The one description of a view as bytes. Each struct is taken apart whole, so that a field that is
// added to view.h does not compile until it has a place here.
#pragma once

#include <spinneret/view.hpp>

#include "bytes.hpp"

namespace spn::wire {

void go_through(auto& wire, spn_layer& it) { wire.choice(it, SPN_LAYER_CREATURE); }
void go_through(auto& wire, spn_aim& it) { wire.choice(it, SPN_AIM_TILE); }
void go_through(auto& wire, spn_outcome& it) { wire.choice(it, SPN_DIED); }
void go_through(auto& wire, Point& it) { wire(it.x, it.y); }

// An affix is a row, so it cannot travel among the flags. One flag says that it follows them.
void go_through(auto& wire, Noun& it) {
  constexpr uint32_t affix_follows = 1U << SPN_NOUN_AFFIX_SHIFT;
  auto& [look, count, plus, charges, flags] = it;
  Row affix = affix_of(it);
  uint32_t sent = with_affix(it, no_row).flags | (affix ? affix_follows : 0);
  wire(look, count, plus, charges, sent);
  if (sent & affix_follows) wire(affix);
  if (const uint32_t whole = with_affix({.flags = sent}, affix).flags; whole != flags)
    flags = whole;
}

void go_through(auto& wire, Phrase& it) {
  auto& [message, subject, object, means, amount, total] = it;
  wire(message, subject, object, means, amount, total);
}

void go_through(auto& wire, Cue& it) {
  auto& [phrase, at, from, tiles] = it;
  wire(phrase, at, from, tiles);
}

void go_through(auto& wire, Sighting& it) {
  auto& [at, noun, layer, flags, health, status] = it;
  wire(at, noun, layer, flags, health, status);
}

void go_through(auto& wire, Mark& it) {
  auto& [at, look, turns, dangerous] = it;
  wire(at, look, turns, dangerous);
}

void go_through(auto& wire, Gauge& it) {
  auto& [gauge, value, limit] = it;
  wire(gauge, value, limit);
}

void go_through(auto& wire, Badge& it) {
  auto& [look, turns, remedy] = it;
  wire(look, turns, remedy);
}

void go_through(auto& wire, Goal& it) {
  auto& [phrase, at, action, urgency] = it;
  wire(phrase, at, action, urgency);
}

void go_through(auto& wire, Asset& it) {
  auto& [heading, noun, turns, flags] = it;
  wire(heading, noun, turns, flags);
}

void go_through(auto& wire, Landmark& it) {
  auto& [at, look] = it;
  wire(at, look);
}

void go_through(auto& wire, Belonging& it) {
  auto& [slot, noun, category, worn_on] = it;
  wire(slot, noun, category, worn_on);
}

void go_through(auto& wire, Offer& it) {
  auto& [action, slot, choice, aim, range, purposes, worth, mana, refusal, price, goods] = it;
  wire(action, slot, choice, aim, range, purposes, worth, mana, refusal, price, goods);
}

// Calls `section` with each group of fields that change together. The map and the cues go their own
// way, in a Change.
//
// A new field goes in a new section, at the end. Older recordings then leave it zero. Any change
// here takes a new version of the recording and of the co-op protocol.
void go_through_sections(auto&& section, View& view) {
  [[maybe_unused]] auto& [size, has_hero, due, turn, serial, name, hero_class, stage, at, pending,
                          outcome, ending, level, score, scored, width, height, terrain, tiles,
                          seen, heights, sightings, marks, gauges, badges, goals, sky, pack, offers,
                          cues, landmarks, assets, remarks] = view;
  section(due, turn, serial, at);
  section(name, hero_class, stage, width, height, sky, pending, outcome, ending, level, score,
          scored);
  section(sightings);
  section(marks);
  section(gauges);
  section(badges);
  section(goals);
  section(pack);
  section(offers);
  section(landmarks);
  section(assets);
}

}  // namespace spn::wire
