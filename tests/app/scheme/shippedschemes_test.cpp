#include "io/disk/disksource.h"
#include "io/formats/scheme/checks.h"
#include "io/formats/scheme/folders.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <cmath>

namespace tw::test {
namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

/// Full sight, then protanopia, deuteranopia and tritanopia (Machado, Oliveira and Fernandes).
constexpr std::array<Matrix, 4> sights{{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{.1523, 1.0526, -.2049}, {.1145, .7863, .0992}, {-.0039, -.0481, 1.052}}},
    {{{.3673, .8606, -.228}, {.2801, .6725, .0474}, {-.0118, .0429, .9689}}},
    {{{1.2555, -.0767, -.1788}, {-.0784, .9308, .1476}, {.0047, .6914, .3039}}},
}};

Triple applied(const Matrix &matrix, const Triple &v)
{
    const auto row = [&](const Triple &r) {
        return std::clamp(r[0] * v[0] + r[1] * v[1] + r[2] * v[2], 0.0, 1.0);
    };
    return {row(matrix[0]), row(matrix[1]), row(matrix[2])};
}

/// CIE XYZ, with white at 1, 1, 1.
Triple xyzOf(Pixel pixel, const Matrix &sight)
{
    const auto linear = [](int v) {
        return v > 10 ? std::pow((v / 255.0 + .055) / 1.055, 2.4) : v / 255.0 / 12.92;
    };
    return applied({{{.4339, .3762, .1899}, {.2126, .7152, .0722}, {.0177, .1095, .8728}}},
                   applied(sight, {linear(pixel.red), linear(pixel.green), linear(pixel.blue)}));
}

/// The distance in CIELAB, where about 2 is just noticeable.
double colourDistance(Pixel a, Pixel b, const Matrix &sight)
{
    const auto bent = [](double t) { return t > .008856 ? std::cbrt(t) : 7.787 * t + 16 / 116.0; };
    Triple d{};
    for (std::size_t i = 0; i < d.size(); ++i)
        d[i] = bent(xyzOf(a, sight)[i]) - bent(xyzOf(b, sight)[i]);
    return std::hypot(116 * d[1], 500 * (d[0] - d[1]), 200 * (d[1] - d[2]));
}

double contrastRatio(Pixel a, Pixel b)
{
    const double ratio = (xyzOf(a, sights[0])[1] + .05) / (xyzOf(b, sights[0])[1] + .05);
    return std::max(ratio, 1 / ratio);
}

double leastDistance(const std::vector<Pixel> &colours, const Matrix &sight)
{
    double least = 100;
    for (std::size_t a = 0; a < colours.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b)
            least = std::min(least, colourDistance(colours[a], colours[b], sight));
    }
    return least;
}

} // namespace

class ShippedSchemesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void areCompleteAndClear_data()
    {
        QTest::addColumn<double>("contrast");
        QTest::addColumn<int>("sightCount");
        QTest::newRow("1") << 2.5 << 1;
        QTest::newRow("2") << 2.5 << 1;
        QTest::newRow("3") << 4.5 << 4;
    }

    void areCompleteAndClear()
    {
        QFETCH(double, contrast);
        QFETCH(int, sightCount);
        const auto read = scheme::readScheme(DiskSource(), QString(":/samples/schemes/")
                                                               + QTest::currentDataTag());
        REQUIRE(read);
        QCOMPARE(codesOf(checkScheme(*read)), QStringList{"missing-preview"});
        std::set<Cell> floors;
        for (const scheme::Chapter chapter : scheme::allChapters) {
            for (const scheme::Keyword &keyword : scheme::allKeywords())
                QVERIFY(read->resolve(keyword, {chapter}).isSet());
            const Pixel floor = *read->colour("Background", {chapter});
            floors.insert(cellOf(floor));
            std::vector<Pixel> roles;
            for (const char *name : {"Wall A", "Snail Body", "Snail Shell", "Snail Glow",
                                     "Exploration Points", "Enemies", "Enemy Warnings", "Doors",
                                     "Wall B", "Conveyor Belts", "AI A", "Smiley 1", "Smiley 2"}) {
                roles.push_back(*read->colour(name, {chapter}));
                QCOMPARE_GE(contrastRatio(roles.back(), floor), contrast);
            }
            for (int sight = 0; sight < sightCount; ++sight)
                QCOMPARE_GE(leastDistance(roles, sights[sight]), 20.0);
        }
        QCOMPARE(floors.size(), 6U);
    }
};

TILEWRIGHT_TEST(ShippedSchemesTest)

} // namespace tw::test

#include "shippedschemes_test.moc"
