// A cosmetic plugin. It adds the flourish `number`, and the overlay that paints it.
#include <spinneret/overlay.hpp>
#include <spinneret/seat.hpp>
#include <string>
#include <vector>

namespace spn::numbers {

// The keys of {"do": "number"}.
struct Number {
  Colour colour = SPN_WHITE;
  int32_t lasts = 600;

  static void describe(Fields<Number>& field) {
    field(&Number::colour, "colour", "Of the digits").of(SPN_COLOUR_NAMES);
    field(&Number::lasts, "lasts", "In milliseconds").range(1, 5000);
  }
};

class FloatingNumbers : public Seated {
 public:
  explicit FloatingNumbers(const Context& context) : Seated(context) {}

  static void declare(Declarations& declare) {
    declare_flourish<&FloatingNumbers::launch>(declare, "number", "The cue's amount floats up");
    declare_overlay(declare, {.id = "numbers",
                              .title = "Damage numbers",
                              .order = 35,
                              .paint_air = slot<&FloatingNumbers::paint>,
                              .finish = slot<&FloatingNumbers::finish>});
  }

 private:
  struct Floating {
    Number style;
    std::string digits;
    Point from;
    int32_t start;
  };

  // A flourish only takes note and claims time. Frames may be skipped, so painting is apart.
  void launch(const Number& style, const spn_cue_beat& beat) {
    if (beat.at.x < 0 || beat.cue->phrase.amount <= 0) return;
    floating_.push_back({style, std::to_string(beat.cue->phrase.amount), beat.at, beat.start});
    CueBeat(beat).claim(SPN_LINGERS, beat.start + style.lasts);
  }

  void paint(const Easel& easel) const {
    for (const Floating& one : floating_) {
      const int32_t age = easel.now - one.start;
      if (age < 0 || age >= one.style.lasts) continue;
      Point tile = one.from - Point{0, 1 + 2 * age / one.style.lasts};
      for (const char& digit : one.digits) {
        if (Cell* cell = cell_at(easel, tile)) *cell = cell_of({&digit, 1}, {}, one.style.colour);
        ++tile.x;
      }
    }
  }

  void finish() { floating_.clear(); }

  std::vector<Floating> floating_;
};

SPN_EXPORT =
    plugin<FloatingNumbers>({.id = "numbers", .version = "1.0.0", .role = SPN_ROLE_COSMETIC});

}  // namespace spn::numbers
