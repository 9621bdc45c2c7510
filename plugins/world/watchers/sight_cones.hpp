// What a watcher does each turn. Its cone is a harmless telegraph, so it sees just what is drawn.
#pragma once

#include <spinneret/grid.hpp>
#include <spinneret/sight.hpp>
#include <spinneret/stats.hpp>

#include "content.hpp"

namespace spn::watchers {

class SightCones : public Rules {
 public:
  explicit SightCones(const Context& context) : Rules(context) {}

  void tick(const Vigil& vigil, const Beat& beat) {
    for (Post& post : watches_[beat.mechanism].posts) {
      if (!is_on_duty(vigil, post.watcher)) {
        shut_eye(post);
      } else if (const Entity hero = sighted(post, beat)) {
        suspect(vigil, post, hero);
      } else {
        post.suspicion = 0;
        if (--post.countdown <= 0 || has_been_moved(post)) turn_on(vigil, post);
      }
      if (post.cone) introduce(post, beat);
    }
  }

 private:
  bool is_on_duty(const Vigil& vigil, Entity watcher) const {
    const Position* position = positions_.find(watcher);
    return position != nullptr && kind_of(watcher) == vigil.watcher &&
           mechanics_.nearest_hero(position->map, position->at, vigil.wakeful_metres) &&
           creatures_[watcher].side == SPN_SIDE_MONSTERS && !stats_.has(watcher, helpless_);
  }

  bool has_been_moved(const Post& post) const {
    const Telegraph* cone = telegraphs_.find(post.cone);
    return cone != nullptr && cone->from != positions_[post.watcher].at;
  }

  Entity sighted(const Post& post, const Beat& beat) const {
    const Telegraph* cone = telegraphs_.find(post.cone);
    if (cone == nullptr) return nobody;
    for (const Entity hero : beat.heroes) {
      const Position* position = positions_.find(hero);
      if (position != nullptr && holds(cone->tiles, position->at) &&
          sight_.perceives(post.watcher, hero))
        return hero;
    }
    return nobody;
  }

  // It does not turn away from what it has glimpsed.
  void suspect(const Vigil& vigil, Post& post, Entity hero) {
    if (++post.suspicion < mechanics_.turns(vigil.notice_seconds * 1000)) {
      if (post.suspicion == 1)
        views_.tell({.message = glimpses_, .subject = post.watcher, .object = hero});
      return;
    }
    shut_eye(post);
    post.countdown = mechanics_.turns(vigil.rest_seconds * 1000);
    views_.tell({.message = alarm_, .subject = post.watcher, .object = hero});
    effects_.run_on(vigil.alarm, hero, {post.watcher});
  }

  void turn_on(const Vigil& vigil, Post& post) {
    shut_eye(post);
    post.facing = (post.facing + 1) & 7;
    post.countdown = mechanics_.turns(vigil.turn_seconds * 1000);
    const Position here = positions_[post.watcher];
    post.cone = mechanics_.warn({.telegraph = vigil.cone,
                                 .map = here.map,
                                 .from = here.at,
                                 .at = here.at + directions[static_cast<size_t>(post.facing)],
                                 .source = {post.watcher}});
  }

  void shut_eye(Post& post) const {
    if (post.cone) destroy(post.cone);
    post.cone = nobody;
    post.suspicion = 0;
  }

  void introduce(const Post& post, const Beat& beat) const {
    List<Entity>& visitors = watches_[beat.mechanism].visitors;
    for (const Entity hero : beat.heroes) {
      if (holds(visitors, hero)) continue;
      if (post.suspicion == 0 && !sight_.perceives(hero, post.watcher)) continue;
      push(visitors, hero);
      mechanics_.meet(beat.mechanism, hero);
    }
  }

  Components<Creature> creatures_{*this};
  Components<Position> positions_{*this};
  Components<Telegraph> telegraphs_{*this};
  Components<Watch> watches_{*this};
  Effects effects_{*this};
  Mechanics mechanics_{*this};
  Sight sight_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Row helpless_ = row("traits", "helpless");
  Row glimpses_ = message("glimpses");
  Row alarm_ = message("alarm");
};

}  // namespace spn::watchers
