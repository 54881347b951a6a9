#include "core/modes/smvmd.h"

#include "tests/bench/row.h"

namespace plumbline {

BenchRow benchRow() {
    const Matrix signal = exampleReadings(DamType::Arch, 8);
    return {{{"signal", signal}}, [signal] { return sideBySide(smvmd(signal, {}).modes); }};
}

} // namespace plumbline
