#pragma once

#include <map>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>
#include <utility>

#include "unseen_attackers.hpp"

namespace spn::view {

// Turns news into each hero's cues, leaving out whatever that hero could not know.
class CueDelivery : public Rules {
 public:
  explicit CueDelivery(const Context& context) : Rules(context) {}

  void tell(const News& news) {
    if (!news.message) return;
    const bool personal = messages_[news.message].personal;
    for (const Entity hero : turns_.heroes()) {
      if (hero == news.object) unseen_attackers_.note(news);
      if (!personal || hero == news.subject) tell_hero(hero, news);
    }
  }

  const std::vector<Cue>& cues_of(Entity hero) {
    Inbox& inbox = inbox_of(hero);
    // The tiles may have moved in memory since each cue was made.
    const Point* tiles = inbox.tiles.data();
    for (Cue& cue : inbox.cues) {
      cue.tiles.data = tiles;
      tiles += cue.tiles.size;
    }
    return inbox.cues;
  }

 private:
  struct Inbox {
    int64_t serial = 0;
    Entity map = nobody;  // That its places are on.
    std::vector<Cue> cues;
    std::vector<Point> tiles;
  };

  Inbox& inbox_of(Entity hero) {
    Inbox& inbox = inboxes_[hero];
    if (const int64_t serial = turns_.serial(); inbox.serial != serial) {
      inbox.serial = serial;
      inbox.cues.clear();
      inbox.tiles.clear();
    }
    // What happened on the map that the hero has just left has no place on this one.
    const Position* place = positions_.find(hero);
    if (place != nullptr && std::exchange(inbox.map, place->map) != place->map) {
      for (Cue& cue : inbox.cues) cue = {cue.phrase, nowhere, nowhere};
      inbox.tiles.clear();
    }
    return inbox;
  }

  void tell_hero(Entity hero, const News& news) {
    Inbox& inbox = inbox_of(hero);
    Cue cue{.at = nowhere, .from = nowhere};
    bool within_earshot = false;
    if (positions_.has(hero) || heroes_[hero].last_map) {
      const FieldOfView& field = sight_.field(hero);
      within_earshot = field.map == map_of(news);
      if (within_earshot) witness(hero, field, news, cue, inbox.tiles);
    }
    const bool sees_the_doer = !news.map && cue.from != nowhere && hero != news.subject;
    const bool seen = cue.at != nowhere || cue.tiles.size > 0 || sees_the_doer;
    if (!seen && !is_felt(hero, news) && !(news.heard && within_earshot)) return;
    const Noun means = news.item ? views_.noun(hero, news.item)
                                 : nouns_.disguised(hero, {news.means, news.means ? 1 : 0});
    cue.phrase = {news.message,
                  views_.noun(hero, news.subject),
                  views_.noun(hero, news.object),
                  means,
                  news.amount,
                  news.total};
    inbox.cues.push_back(cue);
  }

  // What a hero's poison or trap does far away is no more known to it than to anyone else.
  bool is_felt(Entity hero, const News& news) const {
    if (hero != news.subject) return hero == news.object;
    if (messages_[news.message].personal) return true;
    const Position* own = positions_.find(hero);
    const Position* other = positions_.find(news.object);
    if (news.map) return own == nullptr;
    return own == nullptr || other == nullptr || distance(own->at, other->at) <= 1;
  }

  Entity map_of(const News& news) const {
    if (news.map) return news.map;
    const Position* position =
        positions_.find(positions_.has(news.object) ? news.object : news.subject);
    return position != nullptr ? position->map : nobody;
  }

  void witness(Entity hero, const FieldOfView& field, const News& news, Cue& cue,
               std::vector<Point>& tiles) const {
    const auto if_seen = [&](Point tile) { return sees(field, tile) ? tile : nowhere; };
    for (const Point tile : news.tiles) {
      if (!sees(field, tile)) continue;
      tiles.push_back(tile);
      ++cue.tiles.size;
    }
    if (news.map) {
      cue.at = if_seen(news.at);
      cue.from = if_seen(news.from);
    } else if (positions_.has(news.object)) {
      cue.at = if_perceived(hero, news.object);
      cue.from = if_perceived(hero, news.subject);
    } else {
      cue.at = if_perceived(hero, news.subject);
    }
  }

  Point if_perceived(Entity hero, Entity other) const {
    const Position* position = positions_.find(other);
    return position != nullptr && sight_.perceives(hero, other) ? position->at : nowhere;
  }

  Nouns& nouns_ = part<Nouns>();
  UnseenAttackers& unseen_attackers_ = part<UnseenAttackers>();
  Components<Position> positions_{*this};
  Components<Hero> heroes_{*this};
  Facet<Message> messages_{*this};
  Sight sight_{*this};
  Turns turns_{*this};
  Views views_{*this};
  std::map<Entity, Inbox> inboxes_;
};

}  // namespace spn::view
