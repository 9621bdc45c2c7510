#include "seat.hpp"

#include "world.hpp"

namespace spn::host {

Seat::Seat(const Registry& registry, const Pack& maker)
    : Scope(registry),
      guest_{.scope = this,
             .pack = &maker,
             .role = SPN_ROLE_FRONT,
             .phase = Phase::open,
             .seat = this} {
  for (spn_context& context : contexts()) {
    if (context.role == SPN_ROLE_FRONT || context.role == SPN_ROLE_COSMETIC) context.seat = this;
  }
}

Seat::~Seat() {
  sit(nullptr, 0);
  tear_down();
}

void Seat::sit(World* world, int32_t number) {
  if (world_ != nullptr) std::erase(world_->seats, this);
  world_ = world;
  number_ = number;
  if (world == nullptr) return;
  world->seats.push_back(this);
  if (std::exchange(seeded_, true)) return;
  const uint64_t seed = hash_text(fmt::format("seat {}", number), world->streams.seed());
  guest_.seat_dice = hash_text(guest_.pack->id, seed);
  for (spn_context& context : contexts()) {
    if (context.seat != nullptr) context.seat_dice = hash_text(context.pack->id, seed);
  }
}

}  // namespace spn::host
