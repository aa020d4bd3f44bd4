// Runs each class of window tests. OUTRIDER_TESTS names the one class to run, if it is set.
#include "app/appearance.h"
#include "core/support/language.h"
#include "tests/app/driver.h"
#include "tests/app/victim.h"

#include <QApplication>

namespace outrider::testing {
namespace {

std::vector<std::function<std::unique_ptr<QObject>()>>& allTests() {
    static std::vector<std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

int registerTests(std::function<std::unique_ptr<QObject>()> make) {
    allTests().push_back(std::move(make));
    return 0;
}

} // namespace outrider::testing

int main(int argc, char** argv) {
    const QByteArray inherited = qgetenv("OUTRIDER_DATA");
    const outrider::testing::Profile profile;
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("outrider");
    QApplication::setApplicationName("outrider");
    QLocale::setDefault(QLocale::c());
    outrider::speak("en");
    outrider::applyChosenTheme();
    if (const QStringList arguments = QApplication::arguments();
        arguments.value(1) == "--play-until-killed") {
        qputenv("OUTRIDER_DATA", inherited);
        outrider::testing::playUntilKilled(arguments.value(2).toUInt());
    }
    int failed = 0;
    for (const auto& make : outrider::testing::allTests())
        if (const auto tests = make();
            QByteArray(tests->metaObject()->className()).contains(qgetenv("OUTRIDER_TESTS")))
            failed += QTest::qExec(tests.get(), argc, argv);
    return failed == 0 ? 0 : 1;
}
