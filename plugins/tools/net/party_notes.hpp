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

  // Whatever version 1 had no place for. Those of unknown tags are kept as they are.
  struct Remark {
    std::string tag, text;

    bool operator==(const Remark&) const = default;
  };

  std::string game = make_secret(16);
  std::string code = make_secret(12);
  std::vector<Claim> claims;
  std::vector<Remark> remarks;

  const Claim* claim_on(const std::string& hero) const {
    const auto found = std::ranges::find(claims, hero, &Claim::name);
    return found == claims.end() ? nullptr : &*found;
  }
  void drop_claim(const std::string& hero) {
    std::erase_if(claims, [&](const Claim& claim) { return claim.name == hero; });
  }

  void free(int32_t seat) { remarks.push_back(freeing_of(seat)); }
  bool is_freed(int32_t seat) const {
    return std::ranges::find(remarks, freeing_of(seat)) != remarks.end();
  }

  std::vector<uint8_t> bytes() const {
    const wire::RowNumbers no_rows;
    const std::string written = encode(no_rows, version, game, code, claims, remarks);
    return {written.begin(), written.end()};
  }

  static PartyNotes read(std::span<const uint8_t> bytes, std::string_view save) try {
    const wire::RowNumbers no_rows;
    const std::string written(bytes.begin(), bytes.end());
    wire::Reader reader(no_rows, written);
    int32_t found = 0;
    reader(found);
    if (found < 1 || found > version)
      throw Garbled(
          fmt::format("they have format version {}, and this game reads {}", found, version));
    PartyNotes notes;
    reader(notes.game, notes.code, notes.claims);
    if (found > 1) reader(notes.remarks);
    reader.finish();
    return notes;
  } catch (const Garbled& fault) {
    throw Failure(
        fmt::format("cannot read the notes beside {}: {}. Both are untouched", save, fault.what()));
  }

 private:
  static constexpr int32_t version = 2;

  static Remark freeing_of(int32_t seat) { return {"freed", std::to_string(seat)}; }
};

void go_through(auto& wire, PartyNotes::Claim& it) { wire(it.name, it.key); }
void go_through(auto& wire, PartyNotes::Remark& it) { wire(it.tag, it.text); }

}  // namespace spn::net
