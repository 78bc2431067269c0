#include "editor/preferences/language.h"
#include "editor/widgets/theme.h"
#include "tests/editor/window/fitting.h"
#include "tests/support/suite.h"

namespace tw::test {

/// A program keeps the language that it starts with, so each language has a suite of its own.
class EnglishTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        installLanguage("en");
        initialiseTheme();
    }

    void eachGameFitsASmallWindow_data() { addGamesToFit(); }
    void eachGameFitsASmallWindow() { checkFitting(); }
    void theOtherPagesFit() { checkOtherPagesFit(); }
};

TILEWRIGHT_TEST(EnglishTest)

} // namespace tw::test

#include "english_test.moc"
