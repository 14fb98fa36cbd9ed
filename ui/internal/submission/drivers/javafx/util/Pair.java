package javafx.util;

import java.util.AbstractMap;

/** The pair that LeetCode gives Java. An entry has the same getKey, getValue, equals and toString. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}
