// spn_seat_api: looking, asking and submitting, at a world here or elsewhere.
#include "api_entry.hpp"

namespace spn::host {
namespace api_seat {
namespace {

Seat& seat_of(const Caller& caller) {
  if (caller.seat == nullptr) refuse(caller, "use a seat");
  return *caller.seat;
}

const spn_view* view(Caller& caller, uint32_t parts) {
  const Seat& seat = seat_of(caller);
  if (seat.remote.view != nullptr) return seat.remote.view(seat.remote.self, parts);
  if (seat.world() == nullptr) return nullptr;
  return seat.world()->view(seat.number, parts);
}

const spn_answer* ask(Caller& caller, const spn_question* question) {
  const Seat& seat = seat_of(caller);
  if (seat.remote.ask != nullptr) return seat.remote.ask(seat.remote.self, question);
  if (seat.world() == nullptr) return nullptr;
  return seat.world()->look(&spn_window::ask, seat.number, question);
}

spn_reply submit(Caller& caller, const spn_command& command) {
  require_role(caller, SPN_ROLE_FRONT, "submit a command");
  const Seat& seat = seat_of(caller);
  if (seat.remote.submit != nullptr) return seat.remote.submit(seat.remote.self, &command);
  if (seat.world() == nullptr) return refused(spn_reply{});
  return seat.world()->submit(seat.number, command);
}

int32_t draw(Caller& caller, int32_t bound) {
  seat_of(caller);
  return random_below(caller.seat_dice, bound);
}

}  // namespace
}  // namespace api_seat

constinit const spn_seat_api seat_table{
    .size = sizeof(spn_seat_api),
    .view = entry<api_seat::view>,
    .ask = entry<api_seat::ask>,
    .submit = entry<api_seat::submit>,
    .draw = entry<api_seat::draw>,
};

}  // namespace spn::host
