// What a particle looks like through its life.
#pragma once

#include <algorithm>
#include <map>
#include <spinneret/overlay.hpp>

namespace spn::particles {

// A colour, or one of these two, which each cue fills in.
enum Ink : uint8_t { accent = SPN_WHITE + 1, shade };
inline constexpr auto ink_names = SPN_COLOUR_NAMES ",accent,shade";

constexpr uint8_t colour_of(uint8_t ink, uint8_t cue_accent) {
  if (ink < accent) return ink;
  if (ink == accent) return cue_accent;
  if (cue_accent == SPN_GREY || cue_accent == SPN_DARK_GREY) return SPN_DARK_GREY;
  return cue_accent % 8;
}

struct Mote {
  Text glyphs{};
  Text ascii{};
  List<uint8_t> colours;
  List<uint8_t> washes;
  int32_t life = 200;
  bool low = false;
  int32_t stays = 0;
  bool shines = false;

  static constexpr auto type_name = "mote";
  static void describe(Fields<Mote>& field) {
    field(&Mote::glyphs, "glyphs", "Shown in turn through its life; a space keeps what is there");
    field(&Mote::ascii, "ascii", "Their twins, one for one, where they are not ASCII");
    field(&Mote::colours, "colours", "Likewise in turn. Shade is the accent, darker").of(ink_names);
    field(&Mote::washes, "washes", "Its backgrounds in turn; black is none").of(ink_names);
    field(&Mote::life, "life", "In milliseconds").range(1, 10'000);
    field(&Mote::low, "low", "It is drawn under creatures and things");
    field(&Mote::stays, "stays", "Turns for which its last look stays on the ground").range(0, 100);
    field(&Mote::shines, "shines", "It lights the map round it");
  }
};

// A row of motes, ready to paint.
class Style {
 public:
  Style(const Mote& mote, const Paint* paint) : mote_(&mote) {
    for (size_t colour = 0; colour < exact_.size(); ++colour) {
      const auto which = static_cast<int>(colour);
      exact_[colour] = exact_colour(paint, which).value_or(standard_rgb(which));
    }
    std::string_view twins = text(mote.ascii);
    for (std::string_view rest = text(mote.glyphs); !rest.empty();) {
      const char32_t glyph = utf8::take(rest);
      const char32_t twin = twins.empty() ? glyph : utf8::take(twins);
      shapes_.push_back({glyph, static_cast<uint8_t>(twin < 0x80 ? twin : '*')});
    }
    if (shapes_.empty()) shapes_.push_back({' ', ' '});
    const auto* soft = std::find_if(begin(mote.colours), end(mote.colours), [](uint8_t ink) {
      return ink != SPN_WHITE && ink != SPN_BLACK;
    });
    if (soft != end(mote.colours)) steady_ = *soft;
  }

  const Mote& mote() const { return *mote_; }
  Rgb exact(uint8_t colour) const { return exact_[colour % exact_.size()]; }

  // Its look at that share of its life, in 256ths. When calm it has one colour and no wash.
  Cell at(uint32_t share, uint8_t cue_accent, bool calm) const {
    Cell made = shapes_[share * shapes_.size() / 256];
    const auto pick = [&](const List<uint8_t>& inks, uint8_t otherwise) {
      const bool plain = calm || inks.size == 0;
      return colour_of(plain ? otherwise : inks.data[share * inks.size / 256], cue_accent);
    };
    made.colour = pick(mote_->colours, steady_);
    made.background = pick(mote_->washes, SPN_BLACK);
    return made;
  }

 private:
  const Mote* mote_;
  std::vector<Cell> shapes_;  // Never empty.
  std::array<Rgb, SPN_WHITE + 1> exact_{};
  uint8_t steady_ = accent;
};

class Styles : public Context {
 public:
  explicit Styles(const Context& context) : Context(context) {
    for (const Row row : rows("motes")) insist_on_colours(*this, row, paints_.find(row));
  }

  static void declare(Declarations& declare) {
    declare.table("motes", "What particles look like");
    declare.facet<Mote>("motes", SPN_ALWAYS);
  }

  const Style& operator[](Row row) {
    return styles_.try_emplace(row, motes_[row], paints_.find(row)).first->second;
  }

 private:
  Facet<Mote> motes_{*this};
  Facet<Paint> paints_{*this};
  std::map<Row, Style> styles_;
};

}  // namespace spn::particles
