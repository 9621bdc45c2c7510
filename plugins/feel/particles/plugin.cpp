#include "flights.hpp"
#include "stripes.hpp"

namespace spn::particles {

class Layer : public Context {
 public:
  explicit Layer(const Context& context) : Context(context) {}

  static void declare(Declarations& declare) {
    declare_overlay(declare, {.id = "particles",
                              .title = "Sparks, beams and blasts",
                              .order = 20,
                              .conclude = slot<&Stripes::conclude>,
                              .paint_ground = slot<&Pool::paint_ground>,
                              .paint_air = slot<&Pool::paint_air>,
                              .letter = slot<&Stripes::letter>,
                              .finish = slot<&Layer::finish>,
                              .forget = slot<&Pool::forget>,
                              .begin_frame = slot<&Pool::begin_frame>});
  }

 private:
  void finish() {
    part<Pool>().finish();
    part<Stripes>().finish();
  }
};

SPN_EXPORT = plugin<Styles, Pool, Bursts, Flights, Stripes, Layer>(
    {.id = "particles",
     .version = "1.0.0",
     .summary = "Sparks, beams, missiles, blasts and smoke",
     .role = SPN_ROLE_COSMETIC,
     .needs = "ui"});

}  // namespace spn::particles
