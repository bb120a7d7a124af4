package org.tercet.provider.probe;

import java.nio.file.Path;
import java.security.KeyStore;
import java.security.Provider;
import java.security.Security;
import java.util.List;
import org.apache.catalina.Context;
import org.apache.catalina.startup.Tomcat;

/** Reloads a web application that holds Tercet and never removes it. Tercet is not on this JVM's own class path. */
public final class TomcatHost {
    private static final String PROVIDER = "org.tercet.provider.TercetProvider";

    private TomcatHost() {}

    /** Takes the folder of the application, how it installs Tercet, and whether TLS is used before that. */
    public static void main(String[] arguments) throws Exception {
        if (arguments[2].equals("after")) {
            talk(stores());
        }
        Tomcat tomcat = new Tomcat();
        tomcat.setBaseDir("tomcat");
        Context application =
                tomcat.addContext("", Path.of(arguments[0]).toAbsolutePath().toString());
        tomcat.start();
        Class<?> old = application.getLoader().getClassLoader().loadClass(PROVIDER);
        if (arguments[1].equals("install")) {
            old.getMethod("install").invoke(null);
        } else {
            Security.insertProviderAt((Provider) old.getConstructor().newInstance(), 1);
        }
        List<KeyStore> opened = stores();
        System.out.println("keys: "
                + opened.get(0)
                        .getKey("mykey", TlsPeer.PASSWORD.toCharArray())
                        .getClass()
                        .getPackageName());
        Thread.sleep(20);

        application.reload();
        talk(opened);
        talk(stores());
        System.out.println("left: " + Security.getProvider("Tercet"));

        Class<?> second = application.getLoader().getClassLoader().loadClass(PROVIDER);
        AutoCloseable replaced = (AutoCloseable) second.getMethod("install").invoke(null);
        talk(stores());
        application.reload();
        Class<?> third = application.getLoader().getClassLoader().loadClass(PROVIDER);
        AutoCloseable current = (AutoCloseable) third.getMethod("install").invoke(null);
        replaced.close();
        talk(opened);
        System.out.println("replaced: " + Security.getProviders()[0].getClass().equals(third));
        current.close();
        System.out.println("closed: " + Security.getProvider("Tercet"));
        tomcat.stop();
    }

    private static List<KeyStore> stores() throws Exception {
        char[] password = TlsPeer.PASSWORD.toCharArray();
        return List.of(
                KeyStore.getInstance(Path.of("EC.p12").toFile(), password),
                KeyStore.getInstance(Path.of("Ed25519.p12").toFile(), password));
    }

    private static void talk(List<KeyStore> stores) throws Exception {
        for (KeyStore store : stores) {
            TlsPeer.talkToItself(store);
        }
    }
}
