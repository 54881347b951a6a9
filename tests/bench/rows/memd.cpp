#include "core/modes/memd.h"

#include "tests/bench/row.h"

namespace plumbline {

BenchRow benchRow() {
    const Matrix signal = exampleReadings(DamType::Arch, 8);
    return {{{"signal", signal}}, [signal] { return sideBySide(memd(signal, {}, {}).modes); }};
}

} // namespace plumbline
