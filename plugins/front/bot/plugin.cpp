#include <spinneret/bot.hpp>

#include "answering_choices.hpp"
#include "answering_questions.hpp"
#include "choosing.hpp"
#include "explorer.hpp"
#include "random.hpp"

namespace spn::bot {

class BotService : public Seated {
 public:
  static void declare(Declarations& declare) {
    declare.service(spn_bot{.play = slot<&BotService::play>});
  }

  explicit BotService(const Context& context) : Seated(context) {}

  bool play(spn_bot_style style) {
    const View* now =
        try_view(style == SPN_BOT_RANDOM ? uint32_t{SPN_VIEW_MAP} : Perception::parts);
    return now != nullptr && now->has_hero && now->due && move(style, *now) && commands_.accepted();
  }

 private:
  bool move(spn_bot_style style, const View& now) {
    if (now.pending) return answering_choices_.act();
    if (style == SPN_BOT_RANDOM) return random_.act(now);
    return answering_questions_.act(now) || choosing_.act(now) || explorer_.act(now, style);
  }

  CommandSender& commands_ = part<CommandSender>();
  AnsweringChoices answering_choices_{*this};
  AnsweringQuestions answering_questions_{*this};
  Choosing choosing_{*this};
  Random random_{*this};
  Explorer explorer_{*this};
};

SPN_EXPORT = plugin<CommandSender, Perception, UsableOffers, Threats, KnownImmunities, BotMap,
                    Progress, Targeting, FollowingGoals, BotService>(
    {.id = "bot",
     .version = "1.0.0",
     .summary = "Plays from a seat: to win, or at random",
     .role = SPN_ROLE_FRONT,
     .needs = "view, walking"});

}  // namespace spn::bot
