// A whole frame of an animation, drawn off screen.
#include <atomic>
#include <chrono>
#include <cstdlib>
#include <spinneret/camera.hpp>
#include <spinneret/screen.hpp>
#include <spinneret/views.hpp>

#include "figures.hpp"
#include "support/arena.hpp"

namespace spn::test::bench {
namespace {

std::atomic<int64_t> allocations;

// Eight bursts of 250, all alive from the first frame to the last.
constexpr auto fountain = R"({
  "messages": {"fountain": {}},
  "motes": {"drop": {"like": "particles:blast", "life": 3000}},
  "flourishes": {"fountain": {"cue": "fountain", "show": {
    "do": "each", "offsets": [[0,1], [1,1], [1,0], [1,-1], [0,-1], [-1,-1], [-1,0], [-1,1]],
    "then": {"do": "sparks", "mote": "drop", "count": 250, "radius": 5}}}}
})";

struct Cost {
  double frames, milliseconds, allocations;
};

Cost perform(const Arena& arena, const Screen& screen, const Display& display, const char* rate) {
  constexpr double frame_time = 20;
  screen.adjust("anim_rate", rate);
  arena.turns.interject();
  Views(arena).tell({.message = arena.message("test:fountain"), .subject = arena.hero()});
  const int64_t shown = display.now();
  const int64_t allocated = allocations;
  const auto start = std::chrono::steady_clock::now();
  screen.watch(0);
  const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
  return {static_cast<double>(display.now() - shown) / frame_time, taken.count(),
          static_cast<double>(allocations - allocated)};
}

}  // namespace

// The difference between a slow showing and a quick one leaves only the cost of the frames.
void time_particles() {
  const Arena arena({.rows = walled_room(80, 19, {{40, 9}}), .packs = {.json = fountain}});
  const Seat seat(arena.tool);
  seat.stand_in(SPN_CAMERA_PLUGIN);
  seat.sit(arena.world);
  Screen screen(seat);
  screen.open();
  const auto display = seat.link<Display>();
  perform(arena, screen, display, "1");
  std::vector<double> times;
  double most_allocations = 0;
  for (int round = 0; round < 9; ++round) {
    const Cost quick = perform(arena, screen, display, "1");
    const Cost slow = perform(arena, screen, display, "5");
    const double frames = slow.frames - quick.frames;
    times.push_back((slow.milliseconds - quick.milliseconds) / frames);
    most_allocations = std::max(most_allocations, (slow.allocations - quick.allocations) / frames);
  }
  print({"A frame with 2,000 live particles", median(times), "ms", 1, 0.2});
  print({"Allocations in that frame", most_allocations, "", 0, 0});
}

}  // namespace spn::test::bench

// The plugins' allocations come here too.
[[gnu::visibility("default"), gnu::noinline]] void* operator new(std::size_t size) {
  spn::test::bench::allocations.fetch_add(1, std::memory_order_relaxed);
  if (void* memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}
