#include "support/test_world.hpp"

#include <ostream>
#include <spinneret/items.hpp>
#include <spinneret/words.hpp>

namespace spn::test {

TestWorld::TestWorld(const Context& game, uint64_t seed)
    : WorldHolder{game, World(game, seed)}, Rules(world.inspect()) {}

TestWorld::TestWorld(const Context& game, std::span<const uint8_t> snapshot)
    : WorldHolder{game, World(game, snapshot)}, Rules(world.inspect()) {
  world.check();
}

std::string TestWorld::bare_id(Row row) const { return std::string(split_id(id_of(row)).second); }

int32_t TestWorld::slot_holding(Row kind) const {
  const Items items(*this);
  for (int32_t slot = 1; kind && slot <= SPN_PACK_SLOTS; ++slot) {
    if (kind_of(items.in_slot(hero(), slot)) == kind) return slot;
  }
  return 0;
}

std::string TestWorld::submit(const Command& command, int32_t seat) const {
  const Reply reply = world.submit(seat, command);
  world.check();
  if (reply.reception == SPN_ACCEPTED) return "";
  return reply.refusal ? bare_id(reply.refusal) : "refused";
}

std::string TestWorld::act(const std::string& action, Command command, int32_t seat) const {
  command.action = id("actions", action);
  return submit(command, seat);
}

const Seated& TestWorld::seat(int32_t number) const {
  const auto [chair, fresh] = chairs_.try_emplace(number, tool);
  if (fresh) chair->second.seat.sit(world, number);
  return chair->second.seated;
}

std::vector<std::string> TestWorld::cues(int32_t number) const {
  std::vector<std::string> ids;
  for (const Cue& cue : seat(number).view(SPN_VIEW_CUES).cues)
    ids.push_back(bare_id(cue.phrase.message));
  return ids;
}

}  // namespace spn::test

void PrintTo(const spn_point& point, std::ostream* out) {
  *out << '(' << point.x << ", " << point.y << ')';
}
