// Commands that are not waited for, when the world is at the far end of a network.
#pragma once

#include <spinneret/courses.hpp>

#include "play/command_sender.hpp"

namespace spn::ui {

class CourseSender : public Seated {
 public:
  explicit CourseSender(const Context& context) : Seated(context) {}

  static void declare(Declarations& declare) {
    declare.service(spn_courses{.entrust = slot<&CourseSender::entrust>});
  }

  // Some course has been set, whose end `news` has yet to tell of.
  bool is_set() const { return is_set_; }

  bool is_possible() const { return keeper_.set != nullptr; }

  // In a fight, each command depends on what came of the last.
  bool is_open() const {
    return is_possible() && std::ranges::none_of(span(scene_.now().sightings), is_astir);
  }

  // It would be accepted, needs no confirming, and strikes nobody.
  bool is_plain(const Command& command) const {
    const Answer& preview = ask(SPN_ASK_PREVIEW, command);
    return !preview.refusal && !preview.warning && preview.area.size == 0;
  }

  // A step, or with no direction a wait. False if it has to be given in the ordinary way.
  bool step_ahead(Point direction) {
    if (!is_open() || is_trip_ || was_dropped_) return false;
    const Command command =
        direction == Point{} ? commands_.wait() : commands_.step_to(scene_.now().at + direction);
    if (!is_set_ && !is_plain(command)) return false;
    set({.steering = SPN_STEER_STEP, .command = command, .direction = direction, .most = 1});
    return true;
  }

  void set(const Course& course) {
    console_.require_current();
    keeper_.set(keeper_.self, &course);
    is_set_ = true;
    is_trip_ = course.steering != SPN_STEER_STEP;
  }

  void halt() {
    if (is_trip_ && !std::exchange(is_halted_, true)) keeper_.halt(keeper_.self);
  }
  void settle() const { keeper_.settle(keeper_.self); }

  // The player is told of commands that were not carried out.
  CourseNews news() {
    const CourseNews news = keeper_.news(keeper_.self);
    if (news.refusal) commands_.decline(news.refusal);
    if (!is_trip_ && news.dropped && !std::exchange(was_dropped_, true))
      log_.add("Moves typed ahead were dropped.", SPN_TONE_QUIET);
    if (!news.under_way) is_set_ = is_trip_ = is_halted_ = was_dropped_ = false;
    return news;
  }

 private:
  static bool is_astir(const Sighting& one) {
    return (one.flags & SPN_SIGHTING_HOSTILE) && !(one.flags & SPN_SIGHTING_ASLEEP);
  }

  void entrust(const spn_course_keeper& keeper) { keeper_ = keeper; }

  const Console& console_ = part<Console>();
  const Scene& scene_ = part<Scene>();
  Log& log_ = part<Log>();
  CommandSender& commands_ = part<CommandSender>();
  spn_course_keeper keeper_{};
  bool is_set_ = false;
  bool is_trip_ = false;
  bool is_halted_ = false;
  bool was_dropped_ = false;
};

}  // namespace spn::ui
