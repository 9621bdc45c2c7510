// The rules of a vigil, and what is kept for each of its watchers.
#pragma once

#include <spinneret/audit.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/mechanics.hpp>

namespace spn::watchers {

// A facet of stages.
struct Garrison {
  int32_t posts = 0;

  static constexpr auto type_name = "garrison";
  static void describe(Fields<Garrison>& field) {
    field(&Garrison::posts, "posts", "How many watchers it has, if a vigil runs and there is room")
        .range(0, 50);
  }
};

struct Vigil {
  Row watcher = no_row;
  int32_t apart_metres = 0;
  int32_t wakeful_metres = 100;
  Row cone = no_row;
  int32_t turn_seconds = 3;
  int32_t notice_seconds = 1;
  int32_t rest_seconds = 30;
  EffectList alarm{};

  static void describe(Fields<Vigil>& field) {
    field(&Vigil::watcher, "watcher", "What keeps watch").of("monsters").required();
    field(&Vigil::apart_metres, "apart_metres", "From each other, and from both stairs")
        .range(0, 1000);
    field(&Vigil::wakeful_metres, "wakeful_metres", "One watches only with a hero this near")
        .range(1, 10'000);
    field(&Vigil::cone, "cone", "What it sees: a shape that never strikes")
        .of("telegraphs")
        .required();
    field(&Vigil::turn_seconds, "turn_seconds", "Between eighths of a turn, clockwise")
        .range(1, 3600);
    field(&Vigil::notice_seconds, "notice_seconds", "That a hero must stay in the cone")
        .range(1, 3600);
    field(&Vigil::rest_seconds, "rest_seconds", "For which its eye is shut after an alarm")
        .range(1, 3600);
    field(&Vigil::alarm, "alarm", "On the hero that it notices").of(SPN_VERBS);
  }
};

struct Post {
  Entity watcher = nobody;
  Entity cone = nobody;  // Nobody while its eye is shut.
  int32_t facing = 0;    // An index of `directions`.
  int32_t countdown = 0;
  int32_t suspicion = 0;

  static void describe(Fields<Post>& field) {
    field(&Post::watcher, "watcher");
    field(&Post::cone, "cone").of("mechanics:telegraph");
    field(&Post::facing, "facing").range(0, 7);
    field(&Post::countdown, "countdown").range(-plenty, plenty);
    field(&Post::suspicion, "suspicion").range(0, plenty);
  }
};

// A component of the mechanism.
struct Watch {
  List<Post> posts;
  List<Entity> visitors;  // The heroes who have seen a watcher, or been seen.

  static constexpr auto type_name = "watch";
  static void describe(Fields<Watch>& field) {
    field(&Watch::posts, "posts");
    field(&Watch::visitors, "visitors").of("turns:hero").required();
  }
};

}  // namespace spn::watchers
