// Carries out one course, a command at a time. It goes by the hero's view alone, and is quicker to
// stop than the interface is, which then decides whether to go on.
#pragma once

#include "running.hpp"
#include "server_session.hpp"

namespace spn::net {

class CourseRunner {
 public:
  CourseRunner(Session& session, int32_t seat, const SentCourse& sent)
      : session_(session),
        seat_(seat),
        course_(sent.course),
        seen_(sent.seen),
        running_(course_.direction),
        bearings_(lookout().bearings()),
        wanted_things_(lookout().wanted_things()) {
    const Point direction = course_.direction;
    if (std::min(direction.x, direction.y) < -1 || std::max(direction.x, direction.y) > 1)
      throw Garbled("a course has no proper direction");
    course_.most = std::min(course_.most, course_.steering == SPN_STEER_STEP ? 1 : longest);
  }

  // False once it has ended.
  bool advance() {
    const Point from = seated().view(0).at;
    const std::optional<Command> command = next_command();
    if (!command) {
      end_.dropped = end_.given == 0;
      return false;
    }
    const Receipt receipt = session_.obey_unless_alarmed(seat_, *command, seen_);
    if (!receipt.accepted) {
      end_.dropped = end_.given == 0 && !receipt.refusal;
      if (end_.given == 0) end_.refusal = receipt.refusal;
      return false;
    }
    // Opening a door is one command spent standing still. Two are a struggle.
    const bool is_stalled = course_.steering != SPN_STEER_STILL && seated().view(0).at == from;
    const bool is_stuck = std::exchange(was_stalled_, is_stalled) && is_stalled;
    return ++end_.given < course_.most && !is_stuck && !has_news();
  }

  const CourseEnd& outcome() const { return end_; }

 private:
  static constexpr int32_t longest = 1000;

  const Seated& seated() const { return session_.player(seat_).seated; }
  const Lookout& lookout() const { return session_.player(seat_).lookout; }

  bool has_news() {
    Lookout::Bearings now = lookout().bearings();
    // Only a rest is over when a gauge is full.
    if (course_.steering != SPN_STEER_STILL) now.full_gauges = bearings_.full_gauges;
    // A route may be worth leaving for something that has come into sight.
    const bool has_found =
        std::exchange(wanted_things_, lookout().wanted_things()) < lookout().wanted_things() &&
        course_.way.topic == SPN_ASK_ROUTE;
    return lookout().has_alarm_since(seen_) || now != bearings_ || has_found;
  }

  std::optional<Command> next_command() {
    if (lookout().has_alarm_since(seen_)) return std::nullopt;
    const std::optional<Point> target = next_target();
    if (!target) return std::nullopt;
    Command command = course_.command;
    command.target = *target;
    const Answer& preview = seated().ask(SPN_ASK_PREVIEW, command);
    if (preview.warning || preview.area.size > 0) return std::nullopt;
    return command;
  }

  std::optional<Point> next_target() {
    switch (course_.steering) {
      case SPN_STEER_STEP:
        return course_.direction == Point{} ? Point{} : seated().view(0).at + course_.direction;
      case SPN_STEER_STILL:
        return course_.command.target;
      case SPN_STEER_RUN:
        return running_.next(seated().view(SPN_VIEW_MAP | SPN_VIEW_THINGS));
      default:
        return along_the_way();
    }
  }

  std::optional<Point> along_the_way() const {
    const Answer& way = seated().ask(course_.way.topic, course_.way.command);
    if (way.refusal || way.warning || way.path.size == 0) return std::nullopt;
    const std::vector<Point> path(begin(way.path), end(way.path));
    const View& view = seated().view(SPN_VIEW_THINGS);
    for (const Sighting& one : view.sightings) {
      if ((one.flags & SPN_SIGHTING_HOSTILE) && holds(path, one.at)) return std::nullopt;
    }
    for (const Mark& mark : view.marks) {
      if (mark.dangerous && holds(path, mark.at)) return std::nullopt;
    }
    return path.front();
  }

  Session& session_;
  int32_t seat_;
  Course course_;
  int64_t seen_;
  Running running_;
  Lookout::Bearings bearings_;
  int32_t wanted_things_;
  bool was_stalled_ = false;
  CourseEnd end_;
};

}  // namespace spn::net
