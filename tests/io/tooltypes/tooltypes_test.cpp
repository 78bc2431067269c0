#include "io/formats/tooltypes/tooltypes.h"
#include "tests/support/suite.h"

namespace tw::test {

class ToolTypesTest : public QObject
{
    Q_OBJECT

    static Result<ToolTypes> read(const QString &text)
    {
        return readToolTypes(Blob(text.toUtf8()));
    }

    static QString leftKey(const QString &value)
    {
        const Result<ToolTypes> keys = read("UP=F9\nDOWN=F8\nRIGHT=F7\nLEFT=" + value);
        return keys ? keys->key(Direction::Left).text() : keys.error().text();
    }

private Q_SLOTS:
    void readsAndWritesAFile()
    {
        const Result<ToolTypes> keys =
            read("My keys\r\n=====\r\nleft = a\r\nRIGHT=\"S\"\r\n(UP=x)\r\n\r\n"
                 "DOWN='numeric  ENTER'\r\nBackOnSelf=true    ;a=comment");
        REQUIRE(keys);
        QCOMPARE(*writeToolTypes(*keys),
                 "LEFT=a\nRIGHT=s\nUP=Cursor Up\nDOWN=Numeric Enter\nBACKONSELF=TRUE\n");
    }

    void tellsKeysFromQuotesAndComments()
    {
        for (const char *blank : {"", "\"\"", "  ;why"})
            QCOMPARE(leftKey(blank), "Left");
        for (const char *semicolon : {";", "';'", "\";\" ;why", ";  ;why"})
            QCOMPARE(leftKey(semicolon), "Semicolon");
        QCOMPARE(leftKey("' ;it's mine"), "Apostrophe");
        QCOMPARE(leftKey("="), "Equal");
        QCOMPARE(leftKey("“a”"), "A");
    }

    void everyNameIsAKeyOfItsOwn()
    {
        QStringList names =
            QString("Cursor Left,Cursor Right,Cursor Up,Cursor Down,BackSpace,Delete,"
                    "Help,Tab,Return,Ctrl,Space,Numeric Enter")
                .split(u',');
        for (int number = 1; number <= 10; ++number)
            names.append("F" + QString::number(number));
        for (const QString key : {"Shift", "Alt", "Amiga", "Special"})
            names << "Left " + key << "Right " + key;
        for (const QChar sign : QString("0123456789()/*-+."))
            names.append(QString("Numeric ") + sign);
        for (const QChar typed :
             QString("abcdefghijklmnopqrstuvwxyz0123456789`-=\\[];',./\"#<öéßж"))
            names.append(typed);
        std::set<QString> texts;
        for (const QString &name : std::as_const(names)) {
            const std::optional<KeyBinding> key = keyFromAmigaName(name);
            QVERIFY2(key, qPrintable(name));
            QVERIFY2(texts.insert(key->text()).second, qPrintable(name));
            QCOMPARE(KeyBinding::fromText(key->text()), key);
            QCOMPARE(amigaNameOf(*key), name);
            ToolTypes keys{{{{Qt::Key_Exclam}, {Qt::Key_At}, *key, {Qt::Key_Dollar}}}};
            QCOMPARE(*readToolTypes(Blob(*writeToolTypes(keys))), keys);
        }
    }

    void aFaultNamesItsLine()
    {
        for (const char *text :
             {"UP=w\nLEFT=F11", "UP=w\nLEFT=W", "DOWN=s\nLEFT=Cursor Up\n", "UP=w\nUP=x",
              "UP=w\nLFET=a", "UP=w\nLEFT: a", "UP=w\nBACKONSELF=maybe", "UP=w\nLEFT='a",
              "LEFT=Cursor Up\nUP="}) {
            const Result<ToolTypes> keys = read(text);
            QVERIFY2(!keys, text);
            QCOMPARE(keys.error().line, 2);
        }
        QVERIFY(!read("a shopping list"));
        REQUIRE(read("LEFT=Cursor Right\nRIGHT=Cursor Left"));
    }

    void exportRefusesWhatWouldNotReadBack()
    {
        ToolTypes keys;
        keys.key(Direction::Up) = {Qt::Key_F11};
        QVERIFY(writeToolTypes(keys).error().cause.contains("F11"));
        keys.key(Direction::Up) = {Qt::Key_Down};
        QVERIFY(writeToolTypes(keys).error().cause.contains("twice"));
    }

    void bindingsMatchTheirOwnKeyOnly()
    {
        const KeyBinding shift = KeyBinding::fromEvent(Qt::Key_Shift, Qt::ShiftModifier, 50);
        QCOMPARE(shift.name(), "Left Shift");
        QVERIFY(shift.matches(Qt::Key_Shift, {}, 50) && !shift.matches(Qt::Key_Shift, {}, 62));
        QVERIFY(KeyBinding::at(ScanCode::RightAlt).matches(Qt::Key_AltGr, {}, 108));
        QVERIFY(KeyBinding::at(ScanCode::LeftIso).matches(Qt::Key_Backslash, {}, 94));
        QVERIFY(!KeyBinding::at(ScanCode::LeftIso).matches(Qt::Key_Less, Qt::ShiftModifier, 59));

        const KeyBinding four = KeyBinding::fromEvent(Qt::Key_Left, Qt::KeypadModifier, 83);
        QCOMPARE(four.name(), "Numeric 4");
        QVERIFY(four.matches(Qt::Key_4, Qt::KeypadModifier, 83)
                && !four.matches(Qt::Key_4, {}, 13));
        QVERIFY(!KeyBinding{Qt::Key_Left}.matches(Qt::Key_Left, Qt::KeypadModifier, 83));

        QVERIFY(KeyBinding{Qt::Key_A}.matches(0x424, {}, 38));             // Russian
        QVERIFY(!KeyBinding{Qt::Key_A}.matches(Qt::Key_Q, {}, 38));        // French
        QVERIFY(KeyBinding{Qt::Key_1}.matches(Qt::Key_Ampersand, {}, 10)); // French
        QVERIFY(KeyBinding{Qt::Key_Slash}.matches(Qt::Key_Question, Qt::ShiftModifier, 61));
        for (const char *bad : {"", "Nonsense", "Shift@7", "Num+"})
            QVERIFY2(!KeyBinding::fromText(bad), bad);
    }
};

TILEWRIGHT_TEST(ToolTypesTest)

} // namespace tw::test

#include "tooltypes_test.moc"
