#include "content/ground.hpp"

namespace spn::test::companions {

TEST(Companions, EachScenarioHolds) { ground::expect_scenarios_to_hold("companions"); }

}  // namespace spn::test::companions
