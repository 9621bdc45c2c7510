// Bands of colour that roll along a line of the log.
#pragma once

#include <spinneret/overlay.hpp>

namespace spn::particles {

struct Striping {
  List<uint8_t> colours;
  int32_t width = 2;
  int32_t pace = 60;
  int32_t lasts = 1000;

  static void describe(Fields<Striping>& field) {
    field(&Striping::colours, "colours", "Of the bands").of(SPN_COLOUR_NAMES).required();
    field(&Striping::width, "width", "Letters in a band").range(1, 80);
    field(&Striping::pace, "pace", "Milliseconds for them to roll one letter").range(1, 10'000);
    field(&Striping::lasts, "lasts", "Milliseconds, once all else has ended").range(0, 10'000);
  }
};

class Stripes : public Context {
 public:
  explicit Stripes(const Context& context) : Context(context) {}

  static void declare(Declarations& declare) {
    declare_flourish<&Stripes::stage>(declare, "stripes", "Bands along the cue's line in the log");
  }

  void conclude(const spn_cue_beat& beat) const {
    for (const Line& line : lines_) CueBeat(beat).claim(SPN_LINGERS, beat.start + line.look->lasts);
  }

  bool letter(const Lettering& lettering) const {
    for (const auto& [message, look] : lines_) {
      if (message != lettering.message) continue;
      const int32_t round = look->width * static_cast<int32_t>(look->colours.size);
      const int32_t rolled = lettering.calm ? 0 : round - lettering.now / look->pace % round;
      for (int32_t index = 0; index < lettering.count; ++index)
        lettering.cells[index].colour = look->colours.data[(index + rolled) % round / look->width];
      return true;
    }
    return false;
  }

  void finish() { lines_.clear(); }

 private:
  struct Line {
    Row message;
    const Striping* look;
  };

  void stage(const Striping& look, const spn_cue_beat& beat) {
    if (look.colours.size > 0) lines_.push_back({beat.cue->phrase.message, &look});
  }

  std::vector<Line> lines_;
};

}  // namespace spn::particles
