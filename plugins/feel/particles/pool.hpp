// The particles of a performance, and the smoke that outlasts it.
#pragma once

#include "motes.hpp"

namespace spn::particles {

struct Particle {
  const Style* style;
  Point from, to;
  int32_t birth;
  int32_t life = style->mote().life;
  Cell figure{};  // If it has a glyph, this is shown in place of the style.
  uint8_t accent = SPN_GREY;
};

class Pool : public Context {
 public:
  explicit Pool(const Context& context) : Context(context) {
    particles_.reserve(most_particles);
    puffs_.reserve(most_puffs);
  }

  // One that could not be seen is not made, so nothing waits for it.
  void emit(const CueBeat& beat, Particle particle) {
    if (!beat.in_sight(particle.from) || particles_.size() == most_particles) return;
    particle.accent = static_cast<uint8_t>(beat.accent);
    particles_.push_back(particle);
    const int32_t death = particle.birth + particle.life;
    beat.claim(SPN_BLOCKS, death);
    const int32_t turns = particle.style->mote().stays;
    if (turns == 0 || puffs_.size() == most_puffs) return;
    puffs_.push_back({beat.after->stage, particle.to, death, beat.after->turn + turns,
                      particle.style, particle.style->at(255, particle.accent, false)});
  }

  void begin_frame(const Tinting& tinting) { tinting_ = tinting; }

  void paint_ground(const Easel& easel) {
    const View& view = *easel.view;
    std::erase_if(puffs_, [&](const Puff& puff) {
      return puff.stage != view.stage || view.turn >= puff.clears;
    });
    for (const Puff& puff : puffs_) {
      Cell* cell = seen_cell_at(easel, puff.at);
      if (cell == nullptr || easel.now < puff.settles || !is_bare(view, puff.at)) continue;
      stamp(*cell, puff.look);
      if (Tint* tint = tint_beside(*cell, easel, tinting_)) {
        const Rgb smoke = puff.style->exact(puff.look.colour);
        set_tint(*cell, *tint, smoke, mixed(background_of(*cell, *tint), smoke, 20));
      }
    }
    paint(easel, true);
  }

  void paint_air(const Easel& easel) const { paint(easel, false); }

  void finish() {
    particles_.clear();
    for (Puff& puff : puffs_) puff.settles = 0;
  }

  void forget() { puffs_.clear(); }

 private:
  static constexpr size_t most_particles = 8192;
  static constexpr size_t most_puffs = 1024;

  struct Puff {
    Row stage;
    Point at;
    int32_t settles;  // A time.
    int32_t clears;   // A turn.
    const Style* style;
    Cell look;
  };

  void paint(const Easel& easel, bool low) const {
    for (const Particle& particle : particles_) {
      const int32_t age = easel.now - particle.birth;
      if (age < 0 || age >= particle.life || particle.style->mote().low != low) continue;
      const int32_t share = age * 256 / particle.life;
      // It slows as it goes, as a spark does.
      const int32_t gone = 256 - (256 - share) * (256 - share) / 256;
      Cell* cell = seen_cell_at(easel, part_way(particle.from, particle.to, gone, 256));
      if (cell == nullptr) continue;
      const Cell look =
          particle.style->at(static_cast<uint32_t>(share), particle.accent, easel.calm);
      stamp(*cell, particle.figure.glyph != 0 ? particle.figure : look);
      // A status's tint would swallow a glyph of the same hue.
      const bool is_backed = !low && look.glyph != ' ' && (cell->flags & SPN_CELL_STANDS_OUT);
      if (look.background != SPN_BLACK || is_backed) cell->background = look.background;
      if (Tint* tint = tint_beside(*cell, easel, tinting_)) {
        const Style& style = *particle.style;
        if (style.mote().shines) cell->flags |= SPN_CELL_SHINES;
        set_tint(*cell, *tint, style.exact(cell->colour),
                 look.background != SPN_BLACK ? style.exact(look.background)
                                              : background_of(*cell, *tint));
      }
    }
  }

  Tinting tinting_{};
  std::vector<Particle> particles_;
  std::vector<Puff> puffs_;
};

}  // namespace spn::particles
