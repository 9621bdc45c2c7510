// The base of a front or cosmetic plugin's parts. seat.h says what each call promises.
#pragma once

#include <spinneret/plugin.hpp>
#include <spinneret/shapes/seat.hpp>
#include <spinneret/view.hpp>

namespace spn {

using Reply = spn_reply;

class Seated : public Context {
 public:
  explicit Seated(const Context& context) : Context(context), api_(context.host().seat) {}

  // Null if the seat has no world, or the world has failed.
  const View* try_view(uint32_t parts) const { return api_->view(raw(), parts); }
  const View& view(uint32_t parts) const { return given(try_view(parts)); }
  const Answer& ask(spn_topic topic, const Command& command = {}) const {
    const Question question{topic, command};
    return given(api_->ask(raw(), &question));
  }
  Reply submit(const Command& command) const { return api_->submit(raw(), &command); }
  int32_t draw_below(int32_t bound) const { return api_->draw(raw(), bound); }

 private:
  template <class T>
  static const T& given(const T* result) {
    if (result == nullptr) give_up("the seat has no world to look at");
    return *result;
  }

  const spn_seat_api* api_;
};

}  // namespace spn
