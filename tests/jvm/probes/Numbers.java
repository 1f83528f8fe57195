import java.math.BigInteger;
import java.util.Arrays;
import java.util.Objects;
import java.util.Random;

/** Arithmetic, conversions, boxes and the numeric library. */
class Numbers extends Probe {
  // Not final, so that javac leaves the arithmetic to the JVM.
  static int zero = 0, one = 1, seven = 7, maxInt = Integer.MAX_VALUE, minInt = Integer.MIN_VALUE;
  static long oneLong = 1, maxLong = Long.MAX_VALUE, minLong = Long.MIN_VALUE;
  static double nan = Double.NaN, zeroDouble = 0, tenth = 0.1, huge = 3e30;
  static float tenthFloat = 0.1f, nanFloat = Float.NaN;

  public static void main(String[] args) {
    integers();
    longs();
    floatingPoint();
    casts();
    boxes();
    library();
  }

  static void integers() {
    show("int overflow", () -> all(maxInt + 1, minInt - 1, -minInt, maxInt * 2));
    show("int product beyond 53 bits", () -> all(maxInt * maxInt, maxInt * 123456789, minInt * minInt));
    show("int division", () -> all(-seven / 2, seven / -2, -seven / -2, minInt / -one));
    show("int remainder", () -> all(-seven % 2, seven % -2, -seven % -2, minInt % -one));
    show("int zero has no sign", () -> all(1.0 / (-seven % 7), 1.0 / (-one / 2), 1.0 / -zero));
    show("int division by zero", () -> one / zero);
    show("int remainder by zero", () -> one % zero);
    show("unused division by zero", () -> {
      int unused = one / zero;
      return "went on";
    });
    show("int shifts", () -> all(one << 31, one << 33, one << -1, -seven >> 1, -one >>> 1, -one >>> 32));
    show("int bit operations", () -> all(~seven, -seven & 255, minInt | 5, minInt ^ maxInt));
    show("overflow inside a comparison", () -> all(maxInt + 1 > maxInt, (maxInt + seven) / 2));
    show("increments of a local", () -> {
      int near = maxInt;
      int far = minInt;
      near++;
      far -= 30000;
      return all(near, far);
    });
  }

  static void longs() {
    show("long overflow", () -> all(maxLong + 1, minLong - 1, -minLong, maxLong * 31, maxLong * maxLong));
    show("long around 53 bits", () -> all((oneLong << 53) + 1, (oneLong << 53) + 1 == oneLong << 53));
    show("long division", () -> all(-7 * oneLong / 2, minLong / -oneLong, maxLong / 1000000007));
    show("long remainder", () -> all(-7 * oneLong % 2, minLong % -oneLong, maxLong % 1000000007));
    show("long division by zero", () -> oneLong / zero);
    show("long remainder by zero", () -> oneLong % zero);
    show("long left shifts", () -> all(oneLong << 32, oneLong << 63, oneLong << 65, oneLong << -1));
    show("long right shifts", () -> all(minLong >> 63, -oneLong >>> 1, -oneLong >>> 64, minLong >> -1));
    show("long bit operations", () -> all(~maxLong, -oneLong & 0xffffffffL, minLong | 5, minLong ^ -1));
    show("long comparisons", () -> all(minLong < maxLong, maxLong <= maxLong - 1, minLong >= minLong));
    show("two ints in a long", () -> {
      long key = (long) maxInt << 32 | -seven & 0xffffffffL;
      return all(key, (int) (key >> 32), (int) key, (long) seven << 32 | -seven);
    });
  }

  static void floatingPoint() {
    show("double NaN", () -> all(nan == nan, nan != nan, nan < 1, nan > 1, nan <= 1, !(nan >= 1)));
    show("float NaN", () -> all(nanFloat == nanFloat, nanFloat < 1, nanFloat > 1, !(nanFloat <= 1)));
    show("negative zero", () -> all(-zeroDouble, -zeroDouble == 0, 1 / -zeroDouble, 0 - zeroDouble));
    show("compared zeros and NaN", () -> all(Double.compare(-0.0, 0.0), Double.compare(nan, huge)));
    show("double by zero", () -> all(1 / zeroDouble, zeroDouble / zeroDouble, tenth % zeroDouble));
    show("floating remainder", () -> all(-5.5 % (one + 1), 1 % tenth, 1 % tenthFloat));
    show("float rounding", () -> all(tenthFloat + 0.2f, tenthFloat * 3, tenthFloat / 3, 1 - tenthFloat));
    show("float sum", () -> {
      float sum = 0;
      for (int i = 0; i < 1000; i++) {
        sum += tenthFloat;
      }
      return sum;
    });
    show("doubles as text", () -> all(1.0 / 3, 1e10, 1e7, 9999999.0, 1e-3, 1e-4, 2e23, Double.MIN_VALUE));
    show("floats as text", () -> all(0.1f, 1e10f, 100f, Float.MAX_VALUE, Float.MIN_VALUE));
    show("bits of floating point", () -> all(
        Double.doubleToLongBits(-tenth), Double.doubleToLongBits(nan), Float.floatToIntBits(-tenthFloat),
        Double.longBitsToDouble(maxLong >> 1), Float.intBitsToFloat(0x40490fdb)));
  }

  static void casts() {
    show("narrowed ints", () -> all((byte) (199 + one), (short) (40000 * one), (int) (char) -one));
    show("narrowed longs", () -> all((int) maxLong, (int) (oneLong << 31), (int) (oneLong << 32)));
    show("double to int", () -> all((int) huge, (int) -huge, (int) nan, (int) (-29 * tenth), (byte) huge));
    show("double to long", () -> all((long) huge, (long) -huge, (long) nan, (long) (1e18 + tenth)));
    show("float to integers", () -> all((int) (float) huge, (long) (float) -huge, (long) nanFloat));
    show("to float", () -> all((float) (16777216 + one), (float) tenth, (float) (huge * huge)));
    show("to double", () -> all((double) maxLong, (double) tenthFloat, (double) ((oneLong << 53) + 1)));
    show("long to float rounds once", () -> (long) (float) ((oneLong << 60) + (oneLong << 36) + 1));
    show("char arithmetic", () -> all('a' + one, (char) ('a' + one), '7' - '0' + zero));
  }

  static void boxes() {
    show("Integer == at the ends of the cache", () -> all(same(127), same(128), same(-128), same(-129)));
    show("Long == from 128", () -> {
      Long small = 127L, alsoSmall = 127L, large = 128L, alsoLarge = 128L;
      return all(small == alsoSmall, large == alsoLarge, large.equals(alsoLarge), large == 128);
    });
    show("boxes of different types", () -> all(Long.valueOf(1).equals(1), Double.valueOf(nan).equals(nan)));
    show("increment makes a new box", () -> {
      Integer count = 1000;
      Integer before = count;
      count++;
      return all(before, count);
    });
    show("hashes of boxes", () -> all(
        Long.hashCode(maxLong - 5), Double.hashCode(tenth), Boolean.hashCode(true), Objects.hash(1, 2)));
  }

  static boolean same(int value) {
    Integer first = value;
    Integer second = value;
    return first == second;
  }

  static void library() {
    show("Math.abs", () -> all(Math.abs(minInt), Math.abs(minLong), Math.abs(-0.0), Math.abs(-seven)));
    show("Math.min and max", () -> all(Math.min(0.0, -0.0), Math.max(nan, 1), Math.max(minLong, seven)));
    show("Math rounding", () -> all(
        Math.round(-2.5), Math.round(2.5f), Math.round(0.49999999999999994), Math.rint(2.5),
        Math.ceil(-0.5), Math.floor(-0.5)));
    show("Math.floorDiv and floorMod", () -> all(Math.floorMod(-3, 5), Math.floorDiv(-7L, 2)));
    show("Math roots and powers", () -> all(
        (int) Math.sqrt(99), Math.sqrt(2), Math.cbrt(27), Math.hypot(3, 4), Math.pow(2, 31),
        (int) Math.pow(2, 31), (long) Math.pow(10, 15), Math.pow(1, nan)));
    show("Math logarithms", () -> all(Math.log10(1000), (int) (Math.log(1000) / Math.log(2)), Math.exp(0)));
    show("Math.addExact", () -> Math.addExact(maxInt, 1));
    show("Math.multiplyExact", () -> Math.multiplyExact(maxLong, 2));
    show("Math.toIntExact", () -> Math.toIntExact(maxLong));
    show("bits of an int", () -> all(
        Integer.bitCount(-seven), Integer.highestOneBit(100), Integer.numberOfLeadingZeros(0),
        Integer.numberOfTrailingZeros(96), Integer.reverse(6), Integer.rotateLeft(minInt, 1)));
    show("bits of a long", () -> all(
        Long.bitCount(-1L), Long.numberOfLeadingZeros(5), Long.numberOfTrailingZeros(minLong),
        Long.reverseBytes(1), Long.divideUnsigned(-1, 3), Math.multiplyHigh(maxLong, 12345)));
    show("radixes", () -> all(Integer.toBinaryString(-7), Long.toHexString(-2), Long.toString(maxLong, 36)));
    show("parsing", () -> all(Integer.parseInt("-2147483648"), Long.valueOf("+9"), Double.valueOf("1e-2")));
    show("parsing too large an int", () -> Integer.parseInt("2147483648"));
    show("BigInteger as bits", () -> {
      BigInteger bits = BigInteger.ONE.shiftLeft(100);
      return all(bits, bits.or(bits.shiftRight(1)).bitCount(), bits.testBit(100), bits.setBit(3).intValue());
    });
    show("BigInteger arithmetic", () -> {
      BigInteger large = new BigInteger("123456789012345678901234567890");
      BigInteger prime = BigInteger.valueOf(1000000007);
      return all(large.pow(3), large.negate().divideAndRemainder(prime), large.modPow(large, prime));
    });
    show("Random with a seed", () -> {
      Random random = new Random(1);
      return all(random.nextInt(100), random.nextLong(), random.nextDouble(), random.nextBoolean());
    });
    show("sorted doubles", () -> {
      double[] values = {nan, 0.0, -0.0, Double.NEGATIVE_INFINITY, 1};
      Arrays.sort(values);
      return all(values);
    });
  }
}
