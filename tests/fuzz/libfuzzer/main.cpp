// libFuzzer's way in. OUTRIDER_FUZZ names the target, and OUTRIDER_CORPUS the folder to put its seeds in.

#include "tests/fuzz/targets.h"
#include "tests/profile.h"

#include <algorithm>

namespace {

const outrider::testing::FuzzTarget* target = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
    using namespace outrider::testing;
    const auto found =
        std::ranges::find(fuzzTargets(), qgetenv("OUTRIDER_FUZZ").toStdString(), &FuzzTarget::name);
    if (found == fuzzTargets().end())
        qFatal("OUTRIDER_FUZZ names no target");
    target = &*found;
    for (const std::string& seed : target->seeds)
        writeFile(qEnvironmentVariable("OUTRIDER_CORPUS") + "/seed" +
                      QString::number(&seed - target->seeds.data()),
                  QByteArray::fromStdString(seed));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    target->run({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
