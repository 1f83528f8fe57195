package javafx.util;

import java.util.AbstractMap;

/** LeetCode supplies this class, and most JDKs do not. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
  private static final long serialVersionUID = 1L;

  /** Pairs a key with a value. */
  public Pair(K key, V value) {
    super(key, value);
  }

  // The inherited hash is key ^ value, which collides too often for pairs of small numbers.
  @Override
  public int hashCode() {
    return java.util.Objects.hashCode(getKey()) * 2003 + java.util.Objects.hashCode(getValue());
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Pair && super.equals(other);
  }
}
