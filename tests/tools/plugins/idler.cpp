// A bot that is no good: as the explorer it gives up, and at random it only ever thinks.
#include <spinneret/bot.hpp>
#include <spinneret/seat.hpp>

namespace spn::idler {

class Idler : public Seated {
 public:
  static void declare(Declarations& declare) {
    declare.service(spn_bot{.play = slot<&Idler::play>}, SPN_REPLACES);
  }

  explicit Idler(const Context& context) : Seated(context) {}

 private:
  bool play(spn_bot_style style) {
    return style == SPN_BOT_RANDOM && submit({.action = ponder_}).reception == SPN_ACCEPTED;
  }

  Row ponder_ = row("actions", "fate:ponder");
};

SPN_EXPORT = plugin<Idler>(
    {.id = "idler", .version = "1.0.0", .role = SPN_ROLE_FRONT, .needs = "bot, fate"});

}  // namespace spn::idler
