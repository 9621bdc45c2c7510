// How an errand stands: which task is in hand, and which of its stops can be done now.
#pragma once

#include "content.hpp"

namespace spn::errands {

struct Tally {
  int32_t done = 0, total = 0;
};

// It must not outlive a change to the round.
class Standing {
 public:
  Standing(const Errand& errand, const Round& round) : errand_(errand), round_(round) {
    const Stop* next = std::find_if(begin(round.stops), end(round.stops), [&](const Stop& stop) {
      return !stop.done && !task_of(stop).optional;
    });
    next_ = next == end(round.stops) ? nullptr : next;
  }

  // The first stop that still has to be considered. Null once the errand is done.
  const Stop* next() const { return next_; }

  const Task& task_of(const Stop& stop) const {
    if (static_cast<uint32_t>(stop.task) >= errand_.tasks.size)
      throw Failure("an errand has fewer tasks than when it was begun");
    return errand_.tasks.data[stop.task];
  }
  const Way& way_of(const Stop& stop) const { return task_of(stop).way_at(stop.tag); }

  // Whether the heroes know of it, and can do it now.
  bool is_open(const Stop& stop) const {
    if (stop.done || next_ == nullptr || stop.task > next_->task) return false;
    const Way& way = way_of(stop);
    const Stop* first = begin(round_.stops);
    return !way.in_order || std::none_of(first, &stop, [&](const Stop& earlier) {
      return !earlier.done && &way_of(earlier) == &way;
    });
  }

  // Of the stop's task.
  Tally tally(const Stop& of) const {
    Tally tally;
    for (const Stop& stop : round_.stops) {
      if (stop.task != of.task) continue;
      tally.total += way_of(stop).worth;
      if (stop.done) tally.done += way_of(stop).worth;
    }
    if (const int32_t needed = task_of(of).needed; needed > 0) {
      tally.total = std::min(tally.total, needed);
      tally.done = std::min(tally.done + round_.credit, tally.total);
    }
    return tally;
  }

 private:
  const Errand& errand_;
  const Round& round_;
  const Stop* next_;
};

}  // namespace spn::errands
