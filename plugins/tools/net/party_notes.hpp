// What is kept with a party's save, so that everyone can come back to a resumed game as they came
// before. docs/files.md describes the bytes.
#pragma once

#include "frames.hpp"
#include "secrets.hpp"

namespace spn::net {

struct PartyNotes {
  struct Claim {
    std::string name, key;
  };

  std::string game = make_secret(16);
  std::string code = make_secret(12);
  std::vector<Claim> claims;

  std::vector<uint8_t> bytes() const {
    const wire::RowNumbers no_rows;
    const std::string written = encode(no_rows, version, game, code, claims);
    return {written.begin(), written.end()};
  }

  static PartyNotes read(std::span<const uint8_t> bytes, std::string_view save) try {
    const wire::RowNumbers no_rows;
    const std::string written(bytes.begin(), bytes.end());
    wire::Reader reader(no_rows, written);
    int32_t found = 0;
    reader(found);
    if (found != version)
      throw Garbled(
          fmt::format("they have format version {}, and this game reads {}", found, version));
    PartyNotes notes;
    reader(notes.game, notes.code, notes.claims);
    reader.finish();
    return notes;
  } catch (const Garbled& fault) {
    throw Failure(
        fmt::format("cannot read the notes beside {}: {}. Both are untouched", save, fault.what()));
  }

 private:
  static constexpr int32_t version = 1;
};

void go_through(auto& wire, PartyNotes::Claim& it) { wire(it.name, it.key); }

}  // namespace spn::net
